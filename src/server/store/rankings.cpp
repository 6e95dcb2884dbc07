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

// Gives the statement a table of the accounts that are suspended at the time in its $1. The test
// for 0 lets their index be used.
std::string with_suspended(std::string_view statement) {
  return "WITH suspended AS (SELECT id FROM accounts "
         "WHERE suspended_until > 0 AND suspended_until > $1) " +
         std::string(statement);
}

int least_score(Board board) {
  return board.measure == Measure::kSize ? 1 : 0;
}

}  // namespace

std::vector<AccountId> top_of(Sql& sql, Board board, int most) {
  static const std::string query = with_suspended(
      "SELECT account FROM scores WHERE period = $2 AND measure = $3 AND score >= $4 "
      "AND account NOT IN (SELECT id FROM suspended) ORDER BY score DESC, account LIMIT $5");
  return read_ids(sql.run(query, {unix_now(), board.period, static_cast<int>(board.measure),
                                  least_score(board), most}));
}

// It takes one look-up for each suspended account, however many others rank above.
std::int64_t rank_of(Sql& sql, Board board, AccountId account) {
  static const std::string query = with_suspended(
      "SELECT 1 + (SELECT COALESCE(SUM(holders), 0) FROM score_counts WHERE period = $2 "
      "  AND measure = $3 AND width = 1 AND bucket BETWEEN score + 1 AND (score | 1023)) "
      "+ (SELECT COALESCE(SUM(holders), 0) FROM score_counts WHERE period = $2 "
      "  AND measure = $3 AND width = 1024 AND bucket > score / 1024) "
      "- (SELECT COUNT(*) FROM suspended WHERE own.score < (SELECT score FROM scores "
      "  WHERE account = suspended.id AND period = $2 AND measure = $3)) "
      "FROM scores AS own WHERE period = $2 AND measure = $3 AND account = $4 AND score >= $5 "
      "AND account NOT IN (SELECT id FROM suspended)");
  return sql.number(query, {unix_now(), board.period, static_cast<int>(board.measure), account,
                            least_score(board)});
}

std::vector<AccountId> largest_among(Sql& sql, std::span<const AccountId> present, int most) {
  return read_ids(
      sql.run("SELECT id FROM accounts JOIN records ON account = id AND period = 0 "
              "WHERE id IN (SELECT value FROM json_each($1)) AND hides_status = 0 "
              "ORDER BY best_size DESC, id LIMIT $2",
              {id_list(present), most}));
}

std::vector<AccountId> largest_except(Sql& sql, std::span<const AccountId> shown, int most) {
  static const std::string query = with_suspended(
      "SELECT account FROM scores WHERE period = 0 AND measure = 0 "
      "AND account NOT IN (SELECT value FROM json_each($2)) "
      "AND account NOT IN (SELECT id FROM suspended) ORDER BY score DESC, account LIMIT $3");
  return read_ids(sql.run(query, {unix_now(), id_list(shown), most}));
}

}  // namespace coil::server
