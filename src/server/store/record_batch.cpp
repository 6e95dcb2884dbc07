#include "server/store/record_batch.hpp"

namespace coil::server {
namespace {

constexpr std::string_view kRecordColumns =
    "account, period, games, kills, deaths, best_size, total_size, seconds";

}  // namespace

RecordBatch::RecordBatch(Sql& sql, const std::set<RecordKey>& keys) : sql_(sql) {
  std::vector<Row> wanted;
  for (const RecordKey& key : keys) {
    records_[key] = {};
    wanted.push_back({{key.account, key.period}});
  }
  for (const Row& row : sql.run_batch("account, period", wanted,
                                      "SELECT " + std::string(kRecordColumns) +
                                          " FROM batch JOIN records USING (account, period)")) {
    records_[{row.number(0), row.number(1)}] = {row.number(2), row.number(3), row.number(4),
                                                row.number(5), row.number(6), row.number(7)};
  }
}

void RecordBatch::add(RecordKey key, const Record& added) {
  Record& record = records_.at(key);
  record.games += added.games;
  record.kills += added.kills;
  record.deaths += added.deaths;
  record.total_size += added.total_size;
  record.seconds += added.seconds;
  if (added.best_size >= record.best_size) {
    record.best_size = added.best_size;
    scores_[{key, Measure::kSize}] = added.best_size;
  }
  if (record.games >= kGamesForRatioRank) {
    scores_[{key, Measure::kKillsPerDeath}] = record.tally().hundredths();
  }
  changed_.insert(key);
}

void RecordBatch::take_back(RecordKey key, const room::Result& result) {
  Record& record = records_.at(key);
  // The record of an earlier day or week may have expired.
  if (record.games == 0) return;
  record.games -= 1;
  record.kills -= result.kills;
  record.total_size -= result.size;
  record.seconds -= result.seconds;
  changed_.insert(key);
}

// `WHERE true` keeps SQLite from reading ON CONFLICT as part of a join.
void RecordBatch::save() const {
  std::vector<Row> records;
  for (const RecordKey& key : changed_) {
    const Record& record = at(key);
    records.push_back({{key.account, key.period, record.games, record.kills, record.deaths,
                        record.best_size, record.total_size, record.seconds}});
  }
  sql_.run_batch(
      kRecordColumns, records,
      "INSERT INTO records SELECT * FROM batch WHERE true "
      "ON CONFLICT (account, period) DO UPDATE SET games = excluded.games, "
      "kills = excluded.kills, deaths = excluded.deaths, best_size = excluded.best_size, "
      "total_size = excluded.total_size, seconds = excluded.seconds");
  std::vector<Row> scores;
  for (const auto& [place, score] : scores_) {
    const auto& [key, measure] = place;
    scores.push_back({{key.account, key.period, static_cast<int>(measure), score}});
  }
  sql_.run_batch("account, period, measure, score", scores,
                 "INSERT INTO scores SELECT * FROM batch WHERE true "
                 "ON CONFLICT (account, period, measure) DO UPDATE SET score = excluded.score "
                 "WHERE scores.score <> excluded.score");
}

}  // namespace coil::server
