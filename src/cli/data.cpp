#include "cli/data.hpp"

#include <CLI/App.hpp>
#include <fmt/core.h>

#include "cli/config_flags.hpp"
#include "server/accounts/import.hpp"
#include "server/start_error.hpp"
#include "server/store/data_folder.hpp"
#include "server/text.hpp"

namespace coil::cli {
namespace {

using namespace coil::server;

void back_up(DataFolder& folder, const std::string& file) {
  folder.back_up(file);
  fmt::print("Backed up {} to {}\n", folder.database().string(), file);
}

void restore(DataFolder& folder, const std::string& file) {
  const auto aside = folder.restore(file);
  fmt::print("Restored {} from {}\n", folder.database().string(), file);
  if (aside) fmt::print("The database that it replaced is in {}\n", aside->string());
}

void import_file(DataFolder& folder, const std::string& file, bool dry_run) try {
  std::vector<ForeignAccount> accounts = read_sio_file(file);
  folder.prepare();
  import_accounts(*folder.connect(), accounts, dry_run);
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
             std::ssize(accounts) - skipped, accounts.size(), folder.database().string());
} catch (const StoreError& error) {
  throw StartError(fmt::format("Nothing was imported. {}.", error.what()));
}

CLI::App& add_chore(CLI::App& app, const char* name, const char* help, const char* file_help,
                    const std::function<void(DataFolder&, const std::string&)>& chore) {
  CLI::App& command = *app.add_subcommand(name, help);
  const auto file = std::make_shared<std::string>();
  command.add_option("file", *file, file_help)->type_name("FILE")->required();
  command.callback([file, chore, sources = add_config_flags(command)] {
    DataFolder folder = data_folder_of(HostConfig(sources()));
    chore(folder, *file);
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
      [=](DataFolder& folder, const std::string& file) { import_file(folder, file, *dry_run); })
      .add_flag("--dry-run", *dry_run, "Say what would be done, and store nothing.");
}

}  // namespace coil::cli
