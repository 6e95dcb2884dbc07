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

  // Asks the database about many names at once, so that take() need not ask about each.
  void look_up(std::span<const std::string> names) {
    std::set<std::string> unknown;
    for (const std::string& name : names) {
      for (const std::string& likeness : likenesses_of(name)) {
        if (taken_.emplace(likeness, false).second) unknown.insert(likeness);
      }
    }
    if (sql_ == nullptr) return;
    for (const std::string& likeness : taken_likenesses(*sql_, unknown)) {
      taken_[likeness] = true;
    }
  }

  bool take(const std::string& name) {
    const auto [one, other] = likenesses_of(name);
    if (!taken_.contains(one) || !taken_.contains(other)) look_up({&name, 1});
    if (taken_[one] || taken_[other]) return false;
    taken_[one] = taken_[other] = true;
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
  std::map<std::string, bool> taken_;  // by likeness, for those that were looked up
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

// Returns the accounts whose own name is not free.
std::vector<Account*> give_own_names(std::span<ForeignAccount> accounts, const Renames& renames,
                                     FreeNames& names) {
  std::vector<Account*> named;
  std::vector<std::string> wanted;
  for (ForeignAccount& foreign : accounts) {
    if (!foreign.fault.empty() || renames.contains(foreign.key)) continue;
    give_own_name(foreign);
    if (!foreign.fault.empty()) continue;
    named.push_back(&foreign.account);
    wanted.push_back(foreign.account.name);
  }
  names.look_up(wanted);
  std::vector<Account*> lookalikes;
  for (Account* account : named) {
    if (!names.take(account->name)) lookalikes.push_back(account);
  }
  return lookalikes;
}

void mark_imported_before(Sql& sql, std::span<ForeignAccount> accounts) {
  std::vector<Row> sources;
  for (std::int64_t index = 0; index < std::ssize(accounts); ++index) {
    if (accounts[index].fault.empty()) sources.push_back({{index, import_source(accounts[index])}});
  }
  for (const Row& row : sql.run_batch("place, source_hash", sources,
                                      "SELECT place FROM batch JOIN imports USING (source_hash)")) {
    accounts[row.number(0)].fault = "It was imported before.";
  }
}

void store_imported(Sql& sql, std::span<const ForeignAccount> imported) {
  std::vector<Account> accounts;
  std::map<AccountId, Record> records;
  std::vector<Row> sources;
  for (const ForeignAccount& foreign : imported) {
    if (!foreign.fault.empty()) continue;
    Account& account = accounts.emplace_back(foreign.account);
    account.id = random_id();
    if (account.created_at == 0) account.created_at = unix_now();
    account.seen_at = std::max(account.seen_at, account.created_at);
    records[account.id] = foreign.record;
    sources.push_back({{import_source(foreign)}});
  }
  add_accounts(sql, accounts);
  add_to_records(sql, kAllTime, records);
  sql.run_batch("source_hash", sources, "INSERT INTO imports SELECT * FROM batch");
}

}  // namespace

void plan_import(Sql* sql, std::vector<ForeignAccount>& accounts, const Renames& renames) {
  // Of names that look alike, an admin's is kept, or else the one last used.
  std::ranges::stable_sort(accounts, std::greater(), [](const ForeignAccount& foreign) {
    return std::pair(foreign.account.admin, foreign.account.seen_at);
  });
  const auto batches = in_batches(std::span(accounts));
  for (const std::span<ForeignAccount> batch : batches) {
    if (sql != nullptr) mark_imported_before(*sql, batch);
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
  for (const std::span<ForeignAccount> batch : batches) {
    std::ranges::copy(give_own_names(batch, renames, names), std::back_inserter(lookalikes));
  }
  for (Account* account : lookalikes) {
    account->name = names.take_numbered(account->name);
  }
}

void import_accounts(Sql& sql, std::vector<ForeignAccount>& accounts, const Renames& renames) {
  Transaction transaction(sql);
  plan_import(&sql, accounts, renames);
  for (const std::span<ForeignAccount> batch : in_batches(std::span(accounts))) {
    store_imported(sql, batch);
  }
  transaction.commit();
}

}  // namespace coil::server
