// The hooks through which a mode shapes a round. A mode derives from DefaultHooks, has a `kInfo`,
// and declares again only the hooks in which it differs.
//
// The match does what all rounds share: it clears the field, keeps the clock, counts kills, deaths
// and sizes, and ranks the players by team, then points, then kills, then greatest size.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "match/mode_status.hpp"
#include "match/state.hpp"

namespace coil::match {

enum class TeamPlay : std::uint8_t { kNever, kOptional, kAlways };

struct ModeInfo {
  std::string_view key;  // in settings, the API and the database, so it never changes
  // These four are English. The page prefers its own texts under modes.KEY.
  std::string_view title;
  std::string_view about;       // a newcomer's first line: what to do
  std::string_view how_to_win;  // and the second
  std::string_view points;      // the heading of the points' column; empty shows none
  TeamPlay teams = TeamPlay::kNever;
  bool ranks_bots = true;  // if not, bots only fill the field, and cannot win
};

// No hook runs between rounds, and none that changes the state runs in a pause.
struct DefaultHooks {
  // Sets the mode's fields. It also runs in mid-round, when a match is rebuilt from its summary.
  static void start(State& /*state*/) {}
  static bool may_spawn(const State& /*state*/, const Player& /*player*/) { return true; }
  // Not for killing one's own other tab, nor for snakes that kill each other.
  static void score_kill(State& /*state*/, Player& /*killer*/) {}
  static void after_tick(State& /*state*/) {}
  // Half of the field's height. With none, the field follows the number of snakes.
  static std::optional<std::int32_t> border(const State& /*state*/) { return std::nullopt; }
  static ModeStatus status(const State& /*state*/) { return {}; }
  // Ends the round before its time is up.
  static bool is_over(const State& /*state*/) { return false; }
  // Writes or reads the mode's fields, for a snapshot.
  static bool serialize(auto& /*stream*/) { return true; }
};

}  // namespace coil::match
