#include "server/store/account_search.hpp"

#include "server/store/records.hpp"
#include "server/words/likeness.hpp"

namespace coil::server {

// Each filter is written so that its partial index is used, and not the index of all names.
std::vector<Account> search_accounts(Sql& sql, std::string_view part, UserFilter filter,
                                     Page page) {
  const std::string matching = "instr(folded_name, $1) > 0 ORDER BY folded_name LIMIT $2 OFFSET $3";
  if (filter == UserFilter::kSuspended) {
    return accounts_where(sql,
                          "id IN (SELECT id FROM accounts "
                          "WHERE suspended_until > 0 AND suspended_until > $4) AND " +
                              matching,
                          {folded(part), page.limit, page.offset, unix_now()});
  }
  const char* among =
      filter == UserFilter::kAdmins ? "id IN (SELECT id FROM accounts WHERE admin = 1) AND " : "";
  return accounts_where(sql, among + matching, {folded(part), page.limit, page.offset});
}

bool has_admin_besides(Sql& sql, AccountId id) {
  return sql.has_rows(
      "SELECT 1 FROM accounts WHERE admin = 1 AND id <> $1 AND suspended_until <= $2 LIMIT 1",
      {id, unix_now()});
}

std::vector<Account> inactive_accounts(Sql& sql, UnixTime seen_before, int max_games, int limit) {
  return accounts_where(sql,
                        "seen_at < $1 AND admin = 0 AND suspended_until <= $2 AND "
                        "(SELECT SUM(games) FROM records WHERE account = id AND period % " +
                            std::to_string(kPeriodsOfMode) +
                            " = 0) <= $3 "
                            "ORDER BY seen_at, id LIMIT $4",
                        {seen_before, unix_now(), max_games, limit});
}

}  // namespace coil::server
