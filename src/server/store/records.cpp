#include "server/store/records.hpp"

#include <algorithm>
#include <array>
#include <ctime>
#include <functional>
#include <tuple>
#include <utility>

#include <fmt/core.h>

#include "engine/hash.hpp"
#include "server/base/log.hpp"
#include "server/store/record_batch.hpp"

namespace coil::server {
namespace {

std::int64_t local_days(UnixTime time) {
  const std::time_t moment = time;
  std::tm local{};
  localtime_r(&moment, &local);
  return (time + local.tm_gmtoff) / kDaySeconds;
}

using GamesById = std::map<std::int64_t, Game>;

constexpr std::string_view kSelectGames =
    "SELECT id, ended_at, account, size, kills, seconds, died, mode FROM games ";

Game read_game(const Row& row) {
  return {row.number(0),
          row.number(1),
          {row.number(2), row.number(3), row.number(4), row.number(5), row.number(6) != 0, 0,
           row.text(7)}};
}

// Games also come from files and from other nodes. A number in one must not overflow a total.
bool is_in_range(const Game& game) {
  const room::Result& result = game.result;
  return std::ranges::all_of(
      std::array{game.ended_at, result.size, result.kills, result.seconds},
      [](std::int64_t number) { return std::in_range<std::uint32_t>(number); });
}

// Returns the games that can be recorded, and locks their accounts.
std::vector<Game> lock_recordable(Sql& sql, std::vector<Game> games) {
  const std::size_t bad = std::erase_if(games, std::not_fn(is_in_range));
  if (bad > 0) {
    log_warning(fmt::format("The results of {} games are out of range, and dropped.", bad));
  }
  std::vector<AccountId> accounts(games.size());
  std::ranges::transform(games, accounts.begin(),
                         [](const Game& game) { return game.result.account; });
  const std::set<AccountId> locked = lock_accounts(sql, accounts);
  std::erase_if(games, [&](const Game& game) { return !locked.contains(game.result.account); });
  return games;
}

GamesById find_stored(Sql& sql, std::span<const Game> games) {
  std::vector<Row> ids;
  for (const Game& game : games) {
    ids.push_back({{game.id}});
  }
  GamesById stored;
  for (const Row& row :
       sql.run_batch("id", ids, std::string(kSelectGames) + "JOIN batch USING (id)")) {
    stored.emplace(row.number(0), read_game(row));
  }
  return stored;
}

// A game that counts, and the earlier result of the same life that it replaces.
struct CountedGame {
  Game game;
  std::optional<Game> replaced;
};

std::vector<CountedGame> without_repeats(std::span<const Game> games, GamesById known) {
  std::vector<CountedGame> counted;
  for (const Game& game : games) {
    const auto [earlier, is_new] = known.emplace(game.id, game);
    if (is_new) {
      counted.push_back({game, std::nullopt});
    } else if (game.supersedes(earlier->second)) {
      counted.push_back({game, std::exchange(earlier->second, game)});
    }
  }
  return counted;
}

void save_games(Sql& sql, std::span<const CountedGame> counted) {
  std::vector<Row> replaced_ids;
  GamesById latest;
  for (const auto& [game, replaced] : counted) {
    if (replaced) replaced_ids.push_back({{game.id}});
    latest[game.id] = game;
  }
  std::vector<Row> rows;
  for (const auto& [id, game] : latest) {
    const room::Result& result = game.result;
    rows.push_back({{id, result.account, game.ended_at, result.size, result.kills, result.seconds,
                     result.died, result.mode}});
  }
  sql.run_batch("id", replaced_ids, "DELETE FROM games WHERE id IN (SELECT id FROM batch)");
  sql.run_batch("id, account, ended_at, size, kills, seconds, died, mode", rows,
                "INSERT INTO games SELECT * FROM batch");
}

void mark_seen(Sql& sql, std::span<const CountedGame> counted) {
  std::map<AccountId, UnixTime> latest;
  for (const auto& [game, replaced] : counted) {
    UnixTime& time = latest[game.result.account];
    time = std::max(time, game.ended_at);
  }
  std::vector<Row> rows;
  rows.reserve(latest.size());
  for (const auto& [account, time] : latest) {
    rows.push_back({{account, time}});
  }
  sql.run_batch("account, ended_at", rows,
                "UPDATE accounts SET seen_at = ended_at FROM batch "
                "WHERE id = account AND seen_at < ended_at");
}

std::array<RecordKey, 3> record_keys(const Game& game) {
  const auto key = [&](Period period) {
    return RecordKey{game.result.account, in_mode(period, game.result.mode)};
  };
  return {key(kAllTime), key(day_of(game.ended_at)), key(week_of(game.ended_at))};
}

RecordBatch read_records(Sql& sql, std::span<const CountedGame> counted) {
  std::set<RecordKey> keys;
  for (const auto& [game, replaced] : counted) {
    std::ranges::copy(record_keys(game), std::inserter(keys, keys.end()));
    if (replaced) std::ranges::copy(record_keys(*replaced), std::inserter(keys, keys.end()));
  }
  return {sql, keys};
}

// Returns the accounts that are due to lose their oldest games.
std::set<AccountId> update_records(Sql& sql, std::span<const CountedGame> counted) {
  constexpr int kGamesBetweenTrims = 100;
  RecordBatch records = read_records(sql, counted);
  std::set<AccountId> due;
  for (const auto& [game, replaced] : counted) {
    if (replaced) {
      for (const RecordKey& key : record_keys(*replaced)) {
        records.take_back(key, replaced->result);
      }
    }
    const room::Result& result = game.result;
    for (const RecordKey& key : record_keys(game)) {
      records.add(key,
                  {1, result.kills, result.died ? 1 : 0, result.size, result.size, result.seconds});
    }
    const std::int64_t games = records.at({result.account, in_mode(kAllTime, result.mode)}).games;
    if (games > kGamesKept && games % kGamesBetweenTrims == 0) due.insert(result.account);
  }
  records.save();
  return due;
}

void trim_games(Sql& sql, AccountId account) {
  sql.run(
      "DELETE FROM games WHERE account = $1 AND ended_at < "
      "(SELECT ended_at FROM games WHERE account = $1 ORDER BY ended_at DESC LIMIT 1 OFFSET $2)",
      {account, kGamesKept - 1});
}

}  // namespace

bool Game::supersedes(const Game& earlier) const {
  const auto progress = [](const room::Result& life) {
    return std::tie(life.seconds, life.died, life.size, life.kills);
  };
  return !earlier.result.died && result.account == earlier.result.account &&
         progress(result) > progress(earlier.result);
}

Period day_of(UnixTime time) {
  return kFirstDay + local_days(time);
}

Period week_of(UnixTime time) {
  constexpr int kDaysFromMondayTo1970 = 3;
  return kFirstWeek + (local_days(time) + kDaysFromMondayTo1970) / 7;
}

// By a hash of the mode's key, so that a new mode needs no number.
Period in_mode(Period period, std::string_view mode) {
  if (mode == "free") return period;
  const auto number = static_cast<Period>(engine::hash_bytes(std::span(mode)) % (1 << 30));
  return (1 + number) * kPeriodsOfMode + period;
}

void record_games(Sql& sql, const std::vector<Game>& games) {
  const std::vector<Game> recordable = lock_recordable(sql, games);
  const std::vector<CountedGame> counted =
      without_repeats(recordable, find_stored(sql, recordable));
  save_games(sql, counted);
  mark_seen(sql, counted);
  for (const AccountId account : update_records(sql, counted)) {
    trim_games(sql, account);
  }
}

void add_to_records(Sql& sql, Period period, const std::map<AccountId, Record>& added) {
  std::set<RecordKey> keys;
  for (const auto& [account, record] : added) {
    keys.insert({account, period});
  }
  RecordBatch records(sql, keys);
  for (const auto& [account, record] : added) {
    records.add({account, period}, record);
  }
  records.save();
}

void erase_records(Sql& sql, AccountId account) {
  lock_accounts(sql, {&account, 1});
  sql.run("DELETE FROM games WHERE account = $1", {account});
  sql.run("DELETE FROM records WHERE account = $1", {account});
  add_to_records(sql, kAllTime, {{account, Record()}});
}

Record record_of(Sql& sql, AccountId account, Period period) {
  const RecordKey key{account, period};
  return RecordBatch(sql, {key}).at(key);
}

std::map<AccountId, Record> records_of(Sql& sql, std::span<const Account> accounts, Period period) {
  std::set<RecordKey> keys;
  for (const Account& account : accounts) {
    keys.insert({account.id, period});
  }
  const RecordBatch batch(sql, keys);
  std::map<AccountId, Record> records;
  for (const RecordKey& key : keys) {
    records[key.account] = batch.at(key);
  }
  return records;
}

std::vector<Game> games_of(Sql& sql, AccountId account, int limit) {
  std::vector<Game> games;
  for (const Row& row :
       sql.run(std::string(kSelectGames) + "WHERE account = $1 ORDER BY ended_at DESC LIMIT $2",
               {account, limit})) {
    games.push_back(read_game(row));
  }
  return games;
}

}  // namespace coil::server
