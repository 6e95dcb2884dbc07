#include "cli/doctor.hpp"

#include <array>

#include <CLI/App.hpp>
#include <fmt/core.h>

#include "cli/config_flags.hpp"
#include "cli/doctor_checks.hpp"
#include "server/base/start_error.hpp"
#include "server/config/live_config.hpp"
#include "server/store/edits.hpp"

namespace coil::cli {
namespace {

using namespace coil::server;

class Checklist {
 public:
  void run(std::string_view subject, const std::function<Findings()>& check) {
    constexpr auto kLevels = std::to_array<std::string_view>({"ok", "WARNING", "PROBLEM"});
    Findings findings;
    try {
      findings = check();
    } catch (const std::exception& error) {
      findings = {{Finding::Level::kProblem, error.what()}};
    }
    for (const auto& [level, text] : findings) {
      fmt::print("{:<8} {:<12} {}\n", kLevels[static_cast<std::size_t>(level)], subject, text);
      problems_ += level == Finding::Level::kProblem ? 1 : 0;
    }
    std::fflush(stdout);
  }

  int problems() const { return problems_; }

 private:
  int problems_ = 0;
};

Findings check_settings(const HostConfig& host, const Config& config) {
  Findings findings;
  for (const std::string& warning : config_warnings(host, config)) {
    findings.push_back({Finding::Level::kWarning, warning});
  }
  return findings.empty() ? Findings{{Finding::Level::kOk, "They are sound."}} : findings;
}

void run_doctor(const HostConfig& host) {
  Settings settings = host.without_edits();
  Edits edits;
  std::string secret;
  Checklist list;
  list.run("data folder", [&] { return check_data_folder(settings); });
  list.run("database", [&] {
    const std::unique_ptr<Database> database = database_for_command(host);
    Findings findings = check_database(*database);
    if (database->exists()) {
      edits = stored_edits(*database->connect());
      secret = server_secret(*database->connect());
    }
    return findings;
  });
  list.run("settings", [&] {
    const Config config = LiveConfig(host, edits).now()->in_force;
    settings = config.settings;
    return check_settings(host, config);
  });
  list.run("backups", [&] { return check_backups(settings); });
  list.run("certificate", [&] { return check_certificate(settings); });
  list.run("file limit", [&] { return check_file_limit(settings); });
  list.run("address", [&] { return check_address(settings, secret); });
  if (list.problems() > 0) throw StartError(fmt::format("Problems found: {}.", list.problems()));
}

}  // namespace

void add_doctor_command(CLI::App& app) {
  CLI::App* command = app.add_subcommand("doctor", "Check a set-up, and say what to change");
  const auto sources =
      add_config_flags(*command, {{"host", "ADDRESS"}, {"port", "PORT"}, {"domain", "NAME"}});
  command->footer("Run it while the server runs, as the same user and with the same settings.");
  command->callback([sources] { run_doctor(HostConfig(sources())); });
}

}  // namespace coil::cli
