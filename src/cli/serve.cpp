#include "cli/serve.hpp"

#include <csignal>
#include <cstring>

#include <CLI/App.hpp>
#include <fmt/core.h>

#include "cli/config_flags.hpp"
#include "net/lan.hpp"
#include "net/open_files.hpp"
#include "server/base/stop_signals.hpp"
#include "server/base/text.hpp"
#include "server/config/table.hpp"
#include "server/server.hpp"

namespace coil::cli {
namespace {

using namespace coil::server;

// Under the 30 seconds after which compose.yaml and the Helm chart have the process killed.
constexpr auto kStopTimeout = std::chrono::seconds(25);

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
  const bool tls = settings.serves_tls();
  std::string invitation =
      "Only this machine can join. To let others in, start with --host 0.0.0.0";
  if (!settings.public_url.origin.empty()) {
    invitation = "Others can join at " + settings.public_url.text();
  } else if (const auto lan = net::lan_address(host, net::connected_interfaces())) {
    invitation = "Others on your network can join at " + lan->url(port, tls);
  } else if (host.is_any()) {
    invitation = "Others can join once this machine is on a network.";
  }
  const net::Address own = host.is_any() ? *net::Address::parse("127.0.0.1") : host;
  const PublicUrl& url = settings.public_url;
  // The certificate is for the public name, so a browser would refuse any other.
  std::string text =
      tls && !url.origin.empty()
          ? fmt::format("Coil is running. Everyone can join at {}\n", url.text())
          : fmt::format("Coil is running. Open {}\n{}\n", own.url(port, tls), invitation);
  if (!setup_token.empty()) {
    text += fmt::format(
        "There is no admin yet. To become one, open this link, which works once:\n"
        "{}admin#setup={}\n",
        url.origin.empty() ? own.url(port, tls) : url.text(), setup_token);
  }
  // So that on a terminal this comes after the log's first lines.
  flush_output();
  print_output(std::move(text));
}

Clock::duration stop_timeout(const Settings& settings) {
  const bool is_node = !settings.cluster.nats_url.text.empty();
  return kStopTimeout + std::chrono::seconds(is_node ? settings.cluster.drain_seconds : 0);
}

void log_start(const HostConfig& host, const Config& config, std::size_t files) {
  log_config_warnings(host, config);
  for (const auto& [key, origin] : config.origins) {
    log_info(fmt::format("{} is {} ({})", key, in_quotes(find_setting(key)->show(config.settings)),
                         origin.place));
  }
  if (embedded_web_files().empty()) {
    log_warning("This program was built without the web client. scripts/build includes it.");
  }
  if (std::cmp_less(files, config.settings.limits.connections)) {
    log_info(fmt::format("The hard limit on open files allows about {} connections.", files));
  }
}

void serve(const HostConfig& host) {
  StopSignals stop_signals(stop_timeout(host.without_edits()));
  write_output_in_background();
  set_log_level(host.without_edits().log_level);
  const std::size_t files = net::raise_open_file_limit();
  std::signal(SIGPIPE, SIG_IGN);  // whoever reads the log may go away
  Server running(host, embedded_web_files());
  const Config config = running.config();
  set_log_level(config.settings.log_level);
  log_start(host, config, files);
  log_info(fmt::format("Accounts and records are kept in {}.", running.database_name()));
  if (!running.node().empty()) log_info(fmt::format("This is node {}.", running.node()));
  announce(config.settings, running.port(), running.setup_token());
  log_info(fmt::format("Stopping on SIG{}.", sigabbrev_np(stop_signals.wait())));
  running.drain();
  running.stop();
}

}  // namespace

void add_serve_command(CLI::App& app) {
  CLI::App* command = app.add_subcommand("serve", "Host a game");
  const auto sources =
      add_config_flags(*command, {{"host", "ADDRESS"}, {"port", "PORT"}, {"domain", "NAME"}});
  command->footer(describe_settings);
  command->callback([sources] { serve(HostConfig(sources())); });
}

}  // namespace coil::cli
