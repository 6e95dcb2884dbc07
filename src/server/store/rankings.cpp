#include "server/store/rankings.hpp"

namespace coil::server {
namespace {

std::vector<AccountId> read_ids(const std::vector<Row>& rows) {
  std::vector<AccountId> ids;
  ids.reserve(rows.size());
  for (const Row& row : rows) {
    ids.push_back(row.number(0));
  }
  return ids;
}

int min_score(Board board) {
  return board.measure == Measure::kSize ? 1 : 0;
}

}  // namespace

std::vector<RankedAccount> top_ranked(Sql& sql, Board board, int limit) {
  std::vector<RankedAccount> top;
  for (const Row& row : sql.run(
           "SELECT account, RANK() OVER (ORDER BY score DESC) FROM "
           "(SELECT account, score FROM scores WHERE period = $1 AND measure = $2 AND score >= $3 "
           "  AND (SELECT suspended_until FROM accounts WHERE id = account) <= $5 "
           "  ORDER BY score DESC, account LIMIT $4) AS best ORDER BY score DESC, account",
           {board.period, static_cast<int>(board.measure), min_score(board), limit, unix_now()})) {
    top.push_back({row.number(0), row.number(1)});
  }
  return top;
}

// This costs one lookup for each suspended account, however many accounts rank higher. The
// condition `suspended_until > 0` lets the query use the partial index suspended_accounts.
std::int64_t rank_of(Sql& sql, Board board, AccountId account) {
  return sql.number(
      "SELECT 1 + (SELECT COALESCE(SUM(holders), 0) FROM score_counts WHERE period = $1 "
      "  AND measure = $2 AND width = 1 AND bucket BETWEEN score + 1 AND (score | 1023)) "
      "+ (SELECT COALESCE(SUM(holders), 0) FROM score_counts WHERE period = $1 "
      "  AND measure = $2 AND width = 1024 AND bucket > score / 1024) "
      "- (SELECT COUNT(*) FROM accounts WHERE suspended_until > 0 AND suspended_until > $5 AND "
      "  own.score < (SELECT score FROM scores "
      "    WHERE account = id AND period = $1 AND measure = $2)) "
      "FROM scores AS own WHERE period = $1 AND measure = $2 AND account = $3 AND score >= $4 "
      "AND (SELECT suspended_until FROM accounts WHERE id = $3) <= $5",
      {board.period, static_cast<int>(board.measure), account, min_score(board), unix_now()});
}

std::vector<AccountId> largest_among(Sql& sql, std::span<const AccountId> present, int limit) {
  return read_ids(
      sql.run("SELECT id FROM accounts JOIN records ON account = id AND period = 0 "
              "WHERE id IN (SELECT value FROM json_each($1)) AND hides_status = 0 "
              "ORDER BY best_size DESC, id LIMIT $2",
              {id_list(present), limit}));
}

std::vector<AccountId> largest_except(Sql& sql, std::span<const AccountId> shown, int limit) {
  return read_ids(
      sql.run("SELECT account FROM scores WHERE period = 0 AND measure = 0 "
              "AND account NOT IN (SELECT value FROM json_each($1)) "
              "AND (SELECT suspended_until FROM accounts WHERE id = account) <= $3 "
              "ORDER BY score DESC, account LIMIT $2",
              {id_list(shown), limit, unix_now()}));
}

}  // namespace coil::server
