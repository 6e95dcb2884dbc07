// Games and their totals in the database.
#pragma once

#include <map>

#include "server/store/accounts.hpp"

namespace coil::server {

// All time, or one day or week by the server's time zone. Weeks start on Monday.
using Period = std::int64_t;
inline constexpr Period kAllTime = 0;
inline constexpr Period kFirstDay = 1'000'000;
inline constexpr Period kFirstWeek = 2'000'000;
Period day_of(UnixTime time);
Period week_of(UnixTime time);

// Each mode has its own periods, a multiple of this apart. The free mode's are the plain ones.
inline constexpr Period kPeriodsOfMode = Period{1} << 32;
Period in_mode(Period period, std::string_view mode);

// What accounts are ranked by. The values are stored.
enum class Measure : std::uint8_t { kSize, kKillsPerDeath };
// The games needed in a period for a rank by kills per death, so that one lucky game cannot win.
inline constexpr int kGamesForRatioRank = 10;

// An account's older games are dropped, so that its export and its deletion stay quick.
inline constexpr int kGamesKept = 10'000;

struct Game {
  // A stop records each life as far as it has got, with no death. If the life goes on after the
  // restart, it gets a later result under the same id.
  bool supersedes(const Game& earlier) const;

  std::int64_t id = 0;
  UnixTime ended_at = 0;
  room::Result result;
};

struct Record {
  std::int64_t games = 0;
  std::int64_t kills = 0;
  std::int64_t deaths = 0;
  std::int64_t best_size = 0;
  std::int64_t total_size = 0;
  std::int64_t seconds = 0;

  room::Tally tally() const { return {kills, deaths}; }
  friend bool operator==(const Record&, const Record&) = default;
};

// Call the next three in a transaction. For record_games(), WriteLock::kRows is enough.
// Records the games in order. Ignores a game whose account is deleted, or whose numbers are out of
// range. If a game with its id is stored, it replaces that game if it supersedes it, and is
// otherwise ignored.
void record_games(Sql& sql, const std::vector<Game>& games);
// The transaction must have locked the accounts, or created them.
void add_to_records(Sql& sql, Period period, const std::map<AccountId, Record>& added);
void erase_records(Sql& sql, AccountId account);

Record record_of(Sql& sql, AccountId account, Period period);
std::map<AccountId, Record> records_of(Sql& sql, std::span<const Account> accounts, Period period);
// Returns the newest games first.
std::vector<Game> games_of(Sql& sql, AccountId account, int limit);

}  // namespace coil::server
