#include "cli/data.hpp"

#include <CLI/App.hpp>
#include <fmt/core.h>

#include "cli/config_flags.hpp"
#include "server/accounts/import.hpp"
#include "server/start_error.hpp"
#include "server/store/data_folder.hpp"
#include "server/store/postgres_database.hpp"
#include "server/text.hpp"

namespace coil::cli {
namespace {

using namespace coil::server;

DataFolder& folder_of(Database& database) {
  if (auto* folder = dynamic_cast<DataFolder*>(&database)) return *folder;
  throw StartError("This is for a data folder. With database_url, use pg_dump and pg_restore.");
}

void move_to_postgres(const HostConfig& host) {
  const std::unique_ptr<Database> database = database_for_chore(host);
  auto* postgres = dynamic_cast<PostgresDatabase*>(database.get());
  if (postgres == nullptr) throw StartError("Set database_url to the database to move into.");
  DataFolder folder(host.without_edits().data);
  if (!folder.exists()) {
    throw StartError(fmt::format("There is no {}. Name its folder with --data.", folder.name()));
  }
  folder.lock();
  folder.prepare();
  postgres->prepare();
  const std::int64_t rows = postgres->take_all_of(*folder.connect());
  fmt::print("Copied all {} rows of {} into {}. The file is as it was.\n", rows, folder.name(),
             postgres->name());
}

void back_up(Database& database, const std::string& file) {
  DataFolder& folder = folder_of(database);
  folder.back_up(file);
  fmt::print("Backed up {} to {}\n", folder.database().string(), file);
}

void restore(Database& database, const std::string& file) {
  DataFolder& folder = folder_of(database);
  const auto aside = folder.restore(file);
  fmt::print("Restored {} from {}\n", folder.database().string(), file);
  if (aside) fmt::print("The database that it replaced is in {}\n", aside->string());
}

void import_file(Database& database, const std::string& file, bool dry_run) try {
  std::vector<ForeignAccount> accounts = read_sio_file(file);
  database.prepare();
  import_accounts(*database.connect(), accounts, dry_run);
  int skipped = 0;
  for (const ForeignAccount& foreign : accounts) {
    if (!foreign.fault.empty()) {
      ++skipped;
      fmt::print("Skipped {}: {}\n", in_quotes(foreign.key), foreign.fault);
    } else if (foreign.account.admin) {
      fmt::print("{} is an admin, with the password that it had.\n", in_quotes(foreign.key));
    }
  }
  fmt::print("{} {} of {} accounts into {}\n", dry_run ? "Would import" : "Imported",
             std::ssize(accounts) - skipped, accounts.size(), database.name());
} catch (const StoreError& error) {
  throw StartError(fmt::format("Nothing was imported. {}.", error.what()));
}

CLI::App& add_chore(CLI::App& app, const char* name, const char* help, const char* file_help,
                    const std::function<void(Database&, const std::string&)>& chore) {
  CLI::App& command = *app.add_subcommand(name, help);
  const auto file = std::make_shared<std::string>();
  command.add_option("file", *file, file_help)->type_name("FILE")->required();
  command.callback([file, chore, sources = add_config_flags(command)] {
    chore(*database_for_chore(HostConfig(sources())), *file);
  });
  return command;
}

}  // namespace

void add_data_commands(CLI::App& app) {
  add_chore(app, "backup", "Copy the database, even while the server runs", "The copy to write.",
            back_up);
  add_chore(app, "restore", "Put a backup in the database's place, with the server stopped",
            "The backup to read.", restore);
  const auto dry_run = std::make_shared<bool>();
  add_chore(
      app, "import", "Take in the accounts of a slither-clone-sio server", "Its accounts.json.",
      [=](Database& database, const std::string& file) { import_file(database, file, *dry_run); })
      .add_flag("--dry-run", *dry_run, "Say what would be done, and store nothing.");
  CLI::App* moving = app.add_subcommand(
      "move-to-postgres", "Copy a stopped server's data folder, whole, into database_url");
  moving->callback(
      [sources = add_config_flags(*moving)] { move_to_postgres(HostConfig(sources())); });
}

}  // namespace coil::cli
