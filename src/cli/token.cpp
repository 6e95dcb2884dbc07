#include "cli/token.hpp"

#include <CLI/App.hpp>
#include <fmt/chrono.h>
#include <fmt/format.h>

#include "cli/config_flags.hpp"
#include "server/accounts/token_admin.hpp"
#include "server/base/log.hpp"
#include "server/base/start_error.hpp"
#include "server/base/text.hpp"
#include "server/store/account_search.hpp"

namespace coil::cli {
namespace {

using namespace coil::server;

struct TokenOptions {
  TokenRequest request;
  std::optional<std::string> user;
};

AccountId token_owner(Sql& sql, const std::optional<std::string>& name) {
  if (name) {
    if (const auto account = find_account(sql, trimmed(*name))) return account->id;
    throw StartError(fmt::format("No account is called {}. Is --data right?", in_quotes(*name)));
  }
  const std::vector<Account> admins = search_accounts(sql, "", UserFilter::kAdmins, {0, 2});
  if (admins.empty()) {
    throw StartError(
        "A token acts as an admin, and there is none. Is --data right? `coil user add NAME "
        "--admin` makes one.");
  }
  if (admins.size() > 1) {
    throw StartError("There are several admins. Name the one that the token acts as with --user.");
  }
  return admins[0].id;
}

std::string token_date(UnixTime time) {
  return fmt::format("{:%F}", fmt::localtime(time));
}

// Only the secret goes to standard output, so that a script can capture it.
void print_new_token(Sql& sql, const TokenOptions& options) {
  Transaction transaction(sql);
  TokenRequest request = options.request;
  request.owner = token_owner(sql, options.user);
  const auto [token, secret] = create_token(sql, {}, request);
  // A token that nobody has been shown is not kept.
  if (std::puts(secret.c_str()) < 0 || std::fflush(stdout) != 0) {
    throw StartError("The token cannot be written to standard output, so none was created.");
  }
  transaction.commit();
  print_error(fmt::format("Created {}, which acts as {} until {}. It is not shown again.\n",
                          in_quotes(token.name), in_quotes(token.owner),
                          token_date(token.expires_at)));
}

void print_tokens(Sql& sql, const TokenOptions& /*options*/) {
  constexpr std::string_view kColumns = "{:<12}{:<12}{:<39}{:<16} {}\n";
  fmt::print(kColumns, "EXPIRES", "LAST USED", "SCOPES", "ACTS AS", "NAME");
  for (const ApiToken& token : api_tokens(sql, {0, kMaxApiTokens})) {
    fmt::print(kColumns, token.expired(unix_now()) ? "expired" : token_date(token.expires_at),
               token.used_at == 0 ? "never" : token_date(token.used_at), scope_list(token.scopes),
               in_quotes(token.owner), in_quotes(token.name));
  }
}

void revoke_named_token(Sql& sql, const TokenOptions& options) {
  const std::string& name = options.request.name;
  Transaction transaction(sql);
  const std::optional<ApiToken> token = api_token_by_name(sql, trimmed(name));
  if (!token) {
    throw StartError(fmt::format("No token is called {}. Is --data right?", in_quotes(name)));
  }
  revoke_token(sql, {}, *token);
  transaction.commit();
  fmt::print("Revoked {}.\n", in_quotes(token->name));
}

}  // namespace

void add_token_command(CLI::App& app) {
  CLI::App* token = app.add_subcommand("token", "Manage API tokens")->require_subcommand(1);
  const auto options = std::make_shared<TokenOptions>();
  const auto add = [&](const char* name, const char* help,
                       void (*work)(Sql&, const TokenOptions&)) {
    CLI::App* command = token->add_subcommand(name, help);
    command->callback([=, sources = add_config_flags(*command)] {
      const std::unique_ptr<Database> database = database_for_command(HostConfig(sources()));
      database->prepare();
      work(*database->connect(), *options);
    });
    return command;
  };
  CLI::App* creating = add("create", "Make a token, and print it", print_new_token);
  add("list", "List tokens", print_tokens);
  for (CLI::App* command : {creating, add("revoke", "Revoke a token", revoke_named_token)}) {
    command->add_option("name", options->request.name, "The token's name.")->required();
  }
  creating
      ->add_option("--scopes", options->request.scopes,
                   fmt::format("What it may do: any of {}.", fmt::join(kScopeNames, ",")))
      ->type_name("A,B")
      ->delimiter(',')
      ->allow_extra_args(false)
      ->required();
  creating
      ->add_option("--days", options->request.days,
                   fmt::format("Days until it expires, from 1 to {}.", kMaxTokenDays))
      ->capture_default_str();
  creating->add_option("--user", options->user, "The admin that it acts as, if there are several.")
      ->type_name("ADMIN");
}

}  // namespace coil::cli
