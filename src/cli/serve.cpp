#include "cli/serve.hpp"

#include <csignal>
#include <cstdio>

#include <CLI/App.hpp>
#include <fmt/core.h>

#include "cli/config_flags.hpp"
#include "net/lan.hpp"
#include "net/open_files.hpp"
#include "server/config/table.hpp"
#include "server/server.hpp"
#include "server/text.hpp"

namespace coil::cli {
namespace {

using namespace coil::server;

std::string describe_settings() {
  Settings defaults;
  defaults.data = default_data_folder(process_environment());
  std::string text =
      "Settings, with their defaults. --set overrides the environment (COIL_ROOM_BOTS for\n"
      "room.bots), which overrides admins' edits, which override the file.\n";
  for (const Setting& setting : settings_table()) {
    text += fmt::format("\n  {} = {}\n      {}\n      Takes {}.", setting.key,
                        setting.show(defaults), setting.help, setting.allowed());
  }
  return text;
}

void announce(const Settings& settings, int port, const std::string& setup_token) {
  const net::Address& host = settings.host;
  std::string invitation =
      "Only this machine can join. To let others in, start with --host 0.0.0.0";
  if (!settings.public_url.origin.empty()) {
    invitation = "Others can join at " + settings.public_url.text();
  } else if (const auto lan = net::lan_address(host, net::connected_interfaces())) {
    invitation = "Others on your network can join at " + lan->url(port);
  } else if (host.is_any()) {
    invitation = "Others can join once this machine is on a network.";
  }
  const net::Address own = host.is_any() ? *net::Address::parse("127.0.0.1") : host;
  std::printf("Coil is running. Open %s\n%s\n", own.url(port).c_str(), invitation.c_str());
  if (!setup_token.empty()) {
    const PublicUrl& url = settings.public_url;
    fmt::print(
        "There is no admin yet. To become one, open this link, which works once:\n"
        "{}admin#setup={}\n",
        url.origin.empty() ? own.url(port) : url.text(), setup_token);
  }
  std::fflush(stdout);
}

// Threads started from here on inherit the mask, so these signals reach only sigwait.
sigset_t block_stop_signals() {
  sigset_t signals;
  sigemptyset(&signals);
  sigaddset(&signals, SIGINT);
  sigaddset(&signals, SIGTERM);
  pthread_sigmask(SIG_BLOCK, &signals, nullptr);
  return signals;
}

void log_start(const HostConfig& host, const Config& config, std::size_t files) {
  log_config_warnings(host, config);
  for (const auto& [key, origin] : config.origins) {
    log_info(fmt::format("{} is {} ({})", key, in_quotes(find_setting(key)->show(config.settings)),
                         origin.place));
  }
  if (config.settings.room.debug) {
    log_warning("debug is on, so any player can teleport. Turn it off for a fair game.");
  }
  if (embedded_web_files().empty()) {
    log_warning("This program was built without the web client. scripts/build includes it.");
  }
  if (std::cmp_less(files, config.settings.limits.connections)) {
    log_info(fmt::format("The hard limit on open files allows about {} connections.", files));
  }
}

void serve(const HostConfig& host) {
  start_log(host.without_edits().log_level);
  const std::size_t files = net::raise_open_file_limit();
  std::signal(SIGPIPE, SIG_IGN);  // whoever reads the log may go away
  const sigset_t stop_signals = block_stop_signals();
  Server running(host, embedded_web_files());
  const Config config = running.config();
  set_log_level(config.settings.log_level);
  log_start(host, config, files);
  log_info(fmt::format("Accounts and records are kept in {}.", running.database_name()));
  if (!running.node().empty()) log_info(fmt::format("This is node {}.", running.node()));
  announce(config.settings, running.port(), running.setup_token());
  int received = 0;
  sigwait(&stop_signals, &received);
  log_info(fmt::format("Stopping on SIG{}.", sigabbrev_np(received)));
  running.drain();
}

}  // namespace

void add_serve_command(CLI::App& app) {
  CLI::App* command = app.add_subcommand("serve", "Host a game");
  const auto sources = add_config_flags(*command, {{"host", "ADDRESS"}, {"port", "PORT"}});
  command->footer(describe_settings);
  command->callback([sources] { serve(HostConfig(sources())); });
}

}  // namespace coil::cli
