#include "server/accounts/import.hpp"

#include <algorithm>
#include <set>

#include <fmt/core.h>

#include "server/accounts/lenient_json.hpp"
#include "server/base/refusal.hpp"
#include "server/base/secrets.hpp"
#include "server/base/start_error.hpp"
#include "server/base/text.hpp"
#include "server/words/likeness.hpp"
#include "server/words/names.hpp"

namespace coil::server {
namespace {

std::string import_source(const ForeignAccount& foreign) {
  return digest(fmt::format("{} {}", foreign.account.created_at, foreign.key));
}

// Assigns names that look like no name in the database, and like no name that it assigned before.
class FreeNames {
 public:
  explicit FreeNames(Sql* sql) : sql_(sql) {}

  bool take(std::string_view name) {
    const auto [one, other] = likenesses_of(name);
    if (given_.contains(one) || given_.contains(other)) return false;
    if (sql_ != nullptr && find_lookalike(*sql_, name) != 0) return false;
    given_.insert({one, other});
    return true;
  }

  std::string take_numbered(std::string_view name) {
    int& number = last_numbers_.try_emplace(skeleton_of(name), 1).first->second;
    while (!take(match::name_with_suffix(name, fmt::format(" {}", ++number)))) {
    }
    return match::name_with_suffix(name, fmt::format(" {}", number));
  }

 private:
  Sql* sql_;
  std::set<std::string> given_;
  std::map<std::string, int> last_numbers_;
};

void give_chosen_name(ForeignAccount& foreign, const std::string& name, FreeNames& names) try {
  foreign.account.name = account_name(name);
  if (!names.take(foreign.account.name)) {
    throw bad_request("That name, or one that looks like it, is taken.");
  }
} catch (const Refusal& refusal) {
  throw StartError(fmt::format("Cannot rename {} to {}. {} Nothing was imported.",
                               in_quotes(foreign.key), in_quotes(name), refusal.what()));
}

void give_own_name(ForeignAccount& foreign) try {
  if (has_lone_surrogate(foreign.key)) throw bad_request("Its name holds half of a character.");
  foreign.account.name = account_name(foreign.key);
} catch (const Refusal& refusal) {
  foreign.fault = fmt::format("{} Give it another with --rename.", refusal.what());
}

}  // namespace

void plan_import(Sql* sql, std::vector<ForeignAccount>& accounts, const Renames& renames) {
  // Of names that look alike, an admin's is kept, or else the one last used.
  std::ranges::stable_sort(accounts, std::greater(), [](const ForeignAccount& foreign) {
    return std::pair(foreign.account.admin, foreign.account.seen_at);
  });
  for (ForeignAccount& foreign : accounts) {
    if (foreign.fault.empty() && sql != nullptr &&
        sql->has_rows("SELECT 1 FROM imports WHERE source_hash = $1", {import_source(foreign)})) {
      foreign.fault = "It was imported before.";
    }
  }
  FreeNames names(sql);
  for (const auto& [key, name] : renames) {
    const auto foreign = std::ranges::find(accounts, key, &ForeignAccount::key);
    if (foreign == accounts.end()) {
      throw StartError(fmt::format("The file has no account {} to rename. Nothing was imported.",
                                   in_quotes(key)));
    }
    if (foreign->fault.empty()) give_chosen_name(*foreign, name, names);
  }
  // Numbered names come last, so that none takes a name that is another's own.
  std::vector<Account*> lookalikes;
  for (ForeignAccount& foreign : accounts) {
    if (!foreign.fault.empty() || renames.contains(foreign.key)) continue;
    give_own_name(foreign);
    if (foreign.fault.empty() && !names.take(foreign.account.name)) {
      lookalikes.push_back(&foreign.account);
    }
  }
  for (Account* account : lookalikes) {
    account->name = names.take_numbered(account->name);
  }
}

void import_accounts(Sql& sql, std::vector<ForeignAccount>& accounts, const Renames& renames) {
  Transaction transaction(sql);
  plan_import(&sql, accounts, renames);
  for (const ForeignAccount& foreign : accounts) {
    if (!foreign.fault.empty()) continue;
    Account account = foreign.account;
    account.id = random_id();
    if (account.created_at == 0) account.created_at = unix_now();
    account.seen_at = std::max(account.seen_at, account.created_at);
    add_account(sql, account);
    add_to_record(sql, account.id, kAllTime, foreign.record);
    sql.run("INSERT INTO imports VALUES ($1)", {import_source(foreign)});
  }
  transaction.commit();
}

}  // namespace coil::server
