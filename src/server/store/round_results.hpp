// The results of private rooms' rounds in the database.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "match/player.hpp"
#include "server/base/clock.hpp"
#include "server/store/sql.hpp"

namespace coil::server {

// A room's older rounds are dropped, so that its results stay quick to fetch.
inline constexpr int kRoundsKeptOfRoom = 100;
// Of all rooms that are not events. Anyone can play such rounds, so the oldest go past this.
inline constexpr int kGuestsRoundsKept = 50'000;

struct ResultRow {
  match::AccountId account = 0;
  std::string name;  // empty for an account that has been deleted
  bool bot = false;
  match::Score score;  // its team is the one that the row shows
};

struct StoredRound {
  std::string room;  // its results key
  int series = 0;
  int round = 0;
  int rounds = 0;  // that the series was to have
  std::string room_name;
  bool event = false;
  std::string mode;
  std::vector<std::int64_t> team_points;  // empty without teams
  arena::Team winning_team = 0;
  UnixTime ended_at = 0;
  std::vector<ResultRow> rows;
  std::vector<ResultRow> standings;  // when read, only a series' latest round has them
};

// Call it in a transaction. It replaces the same round of the same series, and any later ones.
void save_round(Sql& sql, const StoredRound& round);

// The oldest comes first.
std::vector<StoredRound> rounds_of(Sql& sql, std::string_view room);

// Deletes a few rounds that ended before `before`, or are too many. True if more may remain.
bool delete_old_rounds(Sql& sql, UnixTime before);

}  // namespace coil::server
