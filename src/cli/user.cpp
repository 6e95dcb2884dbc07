#include "cli/user.hpp"

#include <iostream>

#include <CLI/App.hpp>
#include <fmt/chrono.h>

#include "cli/config_flags.hpp"
#include "server/accounts/user_admin.hpp"
#include "server/base/start_error.hpp"
#include "server/base/text.hpp"
#include "server/store/account_search.hpp"

namespace coil::cli {
namespace {

using namespace coil::server;

struct UserOptions {
  std::string name;
  bool admin = false;
  bool password_from_input = false;
};

AccountId id_of(Sql& sql, const std::string& name) {
  if (const auto account = find_account(sql, trimmed(name))) return account->id;
  throw StartError(fmt::format("No account is called {}. Is --data right?", in_quotes(name)));
}

// A password never comes from a flag, which other users of the machine could see.
void with_new_password(const UserOptions& options, const char* done,
                       const std::function<AccountWithCode(const std::string&)>& use) {
  std::string password = random_password();
  if (options.password_from_input) {
    password.clear();
    std::getline(std::cin, password);
    if (password.ends_with('\r')) password.pop_back();
  }
  const auto [account, code] = use(password);
  fmt::print("{} {}.\n", done, in_quotes(account.name));
  if (!code.empty()) fmt::print("The recovery code is {}\n", code);
  // This is the last line, where scripts look for it.
  if (!options.password_from_input) fmt::print("The password is {}\n", password);
}

void add_user(Sql& sql, const UserOptions& options) {
  with_new_password(options, "Added", [&](const std::string& password) {
    return UserAdmin(sql, "").create(options.name, password, options.admin);
  });
}

void reset_user(Sql& sql, const UserOptions& options) {
  with_new_password(options, "Reset and logged out", [&](const std::string& password) {
    return AccountWithCode{UserAdmin(sql, "").reset_password(id_of(sql, options.name), password),
                           ""};
  });
}

void set_role(bool admin, Sql& sql, const UserOptions& options) {
  const Account account = UserAdmin(sql, "").set_admin(id_of(sql, options.name), admin);
  fmt::print("{} is {} admin.\n", in_quotes(account.name), admin ? "an" : "not an");
}

void print_users(Sql& sql, const UserOptions& options) {
  const UserFilter filter = options.admin ? UserFilter::kAdmins : UserFilter::kAll;
  fmt::print("{:<12}{:<11}{}\n", "LAST SEEN", "ROLE", "NAME");
  for (const Account& account : search_accounts(sql, options.name, filter, {0, INT32_MAX})) {
    const char* role = account.admin ? "admin" : "player";
    fmt::print("{:%F}  {:<11}{}\n", fmt::localtime(account.seen_at),
               account.suspended(unix_now()) ? "suspended" : role, in_quotes(account.name));
  }
}

}  // namespace

void add_user_command(CLI::App& app) {
  CLI::App* user = app.add_subcommand("user", "Manage accounts")->require_subcommand(1);
  const auto options = std::make_shared<UserOptions>();
  const auto add = [&](const char* name, const char* help,
                       const std::function<void(Sql&, const UserOptions&)>& work) {
    CLI::App* command = user->add_subcommand(name, help);
    const bool lists = std::string_view(name) == "list";
    command
        ->add_option("name", options->name, lists ? "Any part of a name." : "The account's name.")
        ->required(!lists);
    command->callback([=, sources = add_config_flags(*command)] {
      const std::unique_ptr<Database> database = database_for_command(HostConfig(sources()));
      database->prepare();
      work(*database->connect(), *options);
    });
    return command;
  };
  CLI::App* adding = add("add", "Make an account, and print its random password", add_user);
  adding->add_flag("--admin", options->admin, "Make it an admin, and print its recovery code.");
  add("list", "List accounts", print_users)->add_flag("--admins", options->admin, "Only admins.");
  add("promote", "Make an account an admin", std::bind_front(set_role, true));
  add("demote", "Make an admin a plain player", std::bind_front(set_role, false));
  for (CLI::App* command : {adding, add("reset", "Give an account a new password", reset_user)}) {
    command->add_flag("--password-stdin", options->password_from_input,
                      "Read the password from the first line of input.");
  }
}

}  // namespace coil::cli
