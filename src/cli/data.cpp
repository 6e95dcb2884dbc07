#include "cli/data.hpp"

#include <cstring>
#include <fstream>
#include <iostream>

#include <CLI/App.hpp>
#include <fmt/core.h>
#include <unistd.h>

#include "cli/config_flags.hpp"
#include "server/accounts/import.hpp"
#include "server/base/start_error.hpp"
#include "server/base/text.hpp"
#include "server/store/data_folder.hpp"
#include "server/store/postgres_database.hpp"

namespace coil::cli {
namespace {

using namespace coil::server;

// In place of a file's name: standard input or output.
constexpr std::string_view kStandardStream = "-";

struct ImportOptions {
  bool dry_run = false;
  std::vector<std::pair<std::string, std::string>> renames;
};

DataFolder& folder_of(Database& database) {
  if (auto* folder = dynamic_cast<DataFolder*>(&database)) return *folder;
  throw StartError("This is for a data folder. With database_url, use pg_dump and pg_restore.");
}

void move_to_postgres(const HostConfig& host) {
  const std::unique_ptr<Database> database = database_for_command(host);
  auto* postgres = dynamic_cast<PostgresDatabase*>(database.get());
  if (postgres == nullptr) throw StartError("Set database_url to the database to move into.");
  DataFolder folder(host.without_edits().data);
  if (!folder.exists()) {
    throw StartError(fmt::format("There is no {}. Name its folder with --data.", folder.name()));
  }
  folder.lock();
  folder.prepare();
  postgres->prepare();
  const std::int64_t rows = postgres->copy_from_sqlite(*folder.open());
  fmt::print("Copied all {} rows of {} into {}. The file is as it was.\n", rows, folder.name(),
             postgres->name());
}

void back_up_to_output(const DataFolder& folder) {
  if (isatty(STDOUT_FILENO) != 0) {
    throw StartError("A backup is not for a terminal. Use `coil backup - > FILE`, or a pipe.");
  }
  std::ifstream copy = folder.back_up();
  // Inserting a buffer stops, with no error, at a byte that cannot be written.
  if (!(std::cout << copy.rdbuf() << std::flush) || copy.peek() != EOF) {
    throw StartError(fmt::format("Cannot write the backup to the output: {}.", strerror(errno)));
  }
}

void back_up(Database& database, const std::string& file) {
  DataFolder& folder = folder_of(database);
  if (file == kStandardStream) return back_up_to_output(folder);
  folder.back_up(file);
  fmt::print("Backed up {} to {}\n", folder.database().string(), file);
}

void restore(Database& database, const std::string& file) {
  DataFolder& folder = folder_of(database);
  const auto aside = file == kStandardStream ? folder.restore(std::cin) : folder.restore(file);
  fmt::print("Restored {} from {}\n", folder.database().string(),
             file == kStandardStream ? "standard input" : file);
  if (aside) fmt::print("The database that it replaced is in {}\n", aside->string());
}

// Returns how many are skipped.
int print_exceptions(const std::vector<ForeignAccount>& accounts) {
  int skipped = 0;
  for (const auto& [key, fault, account, record] : accounts) {
    if (!fault.empty()) {
      ++skipped;
      fmt::print("Skipped {}: {}\n", in_quotes(key), fault);
      continue;
    }
    if (account.name != key) {
      fmt::print("Renamed {} to {}. Its owner logs in by the new name.\n", in_quotes(key),
                 in_quotes(account.name));
    }
    if (account.admin) {
      fmt::print("{} is an admin, with the password that it had.\n", in_quotes(account.name));
    }
  }
  return skipped;
}

void import_file(Database& database, const std::string& file, const ImportOptions& options) try {
  std::vector<ForeignAccount> accounts =
      read_sio_file(file == kStandardStream ? "/dev/stdin" : file);
  const Renames renames(options.renames.rbegin(), options.renames.rend());
  if (!options.dry_run) {
    database.prepare();
    const std::unique_ptr<Sql> sql = database.connect();
    sql->enlarge_cache();
    // A new database would otherwise do this for every imported name, at the server's first start.
    refresh_likenesses(*sql);
    import_accounts(*sql, accounts, renames);
  } else if (database.exists()) {
    database.check();
    plan_import(database.connect().get(), accounts, renames);
  } else {
    plan_import(nullptr, accounts, renames);
  }
  const int skipped = print_exceptions(accounts);
  fmt::print("{} {} of {} accounts into {}\n", options.dry_run ? "Would import" : "Imported",
             std::ssize(accounts) - skipped, accounts.size(), database.name());
} catch (const StoreError& error) {
  throw StartError(fmt::format("Nothing was imported. {}.", error.what()));
}

CLI::App& add_command(CLI::App& app, const char* name, const char* help, const char* file_help,
                      const std::function<void(Database&, const std::string&)>& job) {
  CLI::App& command = *app.add_subcommand(name, help);
  const auto file = std::make_shared<std::string>();
  command.add_option("file", *file, file_help)->type_name("FILE")->required();
  command.callback([file, job, sources = add_config_flags(command)] {
    job(*database_for_command(HostConfig(sources())), *file);
  });
  return command;
}

}  // namespace

void add_data_commands(CLI::App& app) {
  add_command(app, "backup", "Copy the database, even while the server runs",
              "The copy to write, or - for standard output.", back_up);
  add_command(app, "restore", "Put a backup in the database's place, with the server stopped",
              "The backup to read, or - for standard input.", restore);
  const auto options = std::make_shared<ImportOptions>();
  CLI::App& importing = add_command(
      app, "import", "Take in the accounts of a slither-clone-sio server",
      "Its accounts.json, or - for standard input.",
      [=](Database& database, const std::string& file) { import_file(database, file, *options); });
  importing.add_flag("--dry-run", options->dry_run, "Say what would be done, and change nothing.");
  importing
      .add_option("--rename", options->renames, "Give an account another name. May be repeated.")
      ->type_name("OLD NEW")
      ->allow_extra_args(false);
  CLI::App* moving = app.add_subcommand(
      "move-to-postgres", "Copy a stopped server's data folder, whole, into database_url");
  moving->callback(
      [sources = add_config_flags(*moving)] { move_to_postgres(HostConfig(sources())); });
}

}  // namespace coil::cli
