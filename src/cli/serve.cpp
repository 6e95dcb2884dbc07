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
      "room.bots), which overrides the file.\n";
  for (const Setting& setting : settings_table()) {
    text += fmt::format("\n  {} = {}\n      {}\n      Takes {}.", setting.key,
                        setting.show(defaults), setting.help, setting.allowed());
  }
  return text;
}

void announce(const Settings& settings, int port) {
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

void serve(const ConfigSources& sources) {
  const Config config = load_config(sources);
  start_log(config.settings.log_level);
  for (const std::string& warning : config.warnings) {
    log_warning(warning);
  }
  for (const auto& [key, origin] : config.origins) {
    log_info(fmt::format("{} is {} ({})", key, in_quotes(find_setting(key)->show(config.settings)),
                         origin));
  }
  if (config.settings.room.debug) {
    log_warning("debug is on, so any player can teleport. Turn it off for a fair game.");
  }
  if (embedded_web_files().empty()) {
    log_warning("This program was built without the web client. scripts/build includes it.");
  }

  const std::size_t files = net::raise_open_file_limit();
  if (std::cmp_less(files, config.settings.limits.connections)) {
    log_info(fmt::format("The hard limit on open files allows about {} connections.", files));
  }

  std::signal(SIGPIPE, SIG_IGN);  // whoever reads the log may go away
  const sigset_t stop_signals = block_stop_signals();
  const Server running(config.settings, embedded_web_files());
  log_info(fmt::format("Accounts and records are kept in {}.", in_quotes(config.settings.data)));
  announce(config.settings, running.port());
  int received = 0;
  sigwait(&stop_signals, &received);
  log_info(fmt::format("Stopping on SIG{}.", sigabbrev_np(received)));
}

}  // namespace

void add_serve_command(CLI::App& app) {
  CLI::App* command = app.add_subcommand("serve", "Host a game");
  const auto sources = add_config_flags(*command, {{"host", "ADDRESS"}, {"port", "PORT"}});
  command->footer(describe_settings);
  command->callback([sources] { serve(sources()); });
}

}  // namespace coil::cli
