#include "cli/config.hpp"

#include <CLI/App.hpp>
#include <fmt/core.h>

#include "cli/config_flags.hpp"
#include "server/base/start_error.hpp"
#include "server/base/text.hpp"
#include "server/config/live_config.hpp"
#include "server/config/table.hpp"
#include "server/store/audit.hpp"
#include "server/store/edits.hpp"
#include "server/tls/certificate_keeper.hpp"

namespace coil::cli {
namespace {

using namespace coil::server;

// Returns null if there is no database, and does not create one.
std::unique_ptr<Sql> connect_if_there(const HostConfig& host) {
  const std::unique_ptr<Database> database = database_for_command(host);
  if (!database->exists()) return nullptr;
  database->prepare();
  return database->connect();
}

// Makes the same checks as a server makes at its start.
Config resolve_config(const HostConfig& host) {
  const std::unique_ptr<Sql> sql = connect_if_there(host);
  Config config = LiveConfig(host, sql ? stored_edits(*sql) : Edits()).now()->in_force;
  log_config_warnings(host, config);
  return config;
}

void show_config(const HostConfig& host) {
  const Config config = resolve_config(host);
  for (const Setting& setting : settings_table()) {
    fmt::print("{:<52} # {}\n", setting.key + " = " + in_quotes(setting.show(config.settings)),
               config.origin_of(setting.key).place);
  }
}

void check_config(const HostConfig& host) {
  const Settings settings = resolve_config(host).settings;
  if (settings.serves_tls()) std::ignore = CertificateKeeper(settings);
  fmt::print("The settings are sound.\n");
}

void unset_edit(const HostConfig& host, const std::string& key) {
  const std::unique_ptr<Sql> sql = connect_if_there(host);
  std::optional<Transaction> transaction;
  if (sql) transaction.emplace(*sql);
  Edits edits = sql ? stored_edits(*sql) : Edits();
  if (edits.erase(key) == 0) {
    throw StartError(fmt::format("No admin has edited {} in {}.", in_quotes(key),
                                 database_for_command(host)->name()));
  }
  store_edits(*sql, edits);
  add_to_audit(*sql, {"", "unset", key});
  transaction->commit();
  fmt::print("The edit of {} is gone.\n", in_quotes(key));
}

void print_reference() {
  fmt::print(
      "# Configuration\n\nEvery setting, as `coil config docs` writes it. "
      "[Hosting](hosting.md#settings) says where to set them.\n\n"
      "| Setting | Default | Takes | Applies | Meaning |\n|---|---|---|---|---|\n");
  const Settings defaults{.data = "$XDG_DATA_HOME/coil"};
  for (const Setting& setting : settings_table()) {
    const std::string value = setting.show(defaults);
    fmt::print("| `{}` | {} | {} | {} | {} |\n", setting.key,
               value.empty() ? "" : '`' + value + '`', setting.allowed(),
               setting.applies == Applies::kAtOnce ? "at once" : "after a restart", setting.help);
  }
}

}  // namespace

void add_config_command(CLI::App& app) {
  CLI::App* config = app.add_subcommand("config", "Show, check or unset settings");
  config->require_subcommand(0, 1);
  const auto sources = add_config_flags(*config);
  const auto key = std::make_shared<std::string>();
  config->fallthrough();
  config->add_subcommand("show", "Print each setting and where it comes from (the default)");
  config->add_subcommand("check", "Fail if a server could not start with these settings");
  config->add_subcommand("unset", "Remove an admin's edit")->add_option("key", *key)->required();
  config->add_subcommand("docs", "Print docs/configuration.md");
  config->callback([=] {
    if (config->got_subcommand("docs")) return print_reference();
    const HostConfig host(sources());
    if (config->got_subcommand("unset")) return unset_edit(host, *key);
    config->got_subcommand("check") ? check_config(host) : show_config(host);
  });
}

}  // namespace coil::cli
