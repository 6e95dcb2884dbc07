#include "server/accounts/import.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "server/secrets.hpp"
#include "server/text.hpp"

namespace coil::server {
namespace {

std::string import_one(Sql& sql, const ForeignAccount& foreign) {
  Account account = foreign.account;
  const std::string source = digest(fmt::format("{} {}", account.created_at, foreign.key));
  if (sql.finds("SELECT 1 FROM imports WHERE source_hash = $1", {source})) {
    return "It was imported before.";
  }
  if (const AccountId holder = lookalike_of(sql, account.name)) {
    return fmt::format("Its name is too like that of the account {}.",
                       in_quotes(find_account(sql, holder)->name));
  }
  account.id = random_id();
  if (account.created_at == 0) account.created_at = unix_now();
  account.seen_at = std::max(account.seen_at, account.created_at);
  add_account(sql, account);
  add_to_record(sql, account.id, kAllTime, foreign.record);
  sql.run("INSERT INTO imports VALUES ($1)", {source});
  return {};
}

}  // namespace

void import_accounts(Sql& sql, std::vector<ForeignAccount>& accounts, bool dry_run) {
  // Of names that look alike, an admin's is kept, or else the one last used.
  std::ranges::stable_sort(accounts, std::greater(), [](const ForeignAccount& foreign) {
    return std::pair(foreign.account.admin, foreign.account.seen_at);
  });
  Transaction transaction(sql);
  for (ForeignAccount& foreign : accounts) {
    if (foreign.fault.empty()) foreign.fault = import_one(sql, foreign);
  }
  if (!dry_run) transaction.commit();
}

}  // namespace coil::server
