// Every way to change a match. A command that names a player or a snake that is not there, or that
// makes no sense just then, changes nothing.
#pragma once

#include <cstdint>
#include <optional>
#include <variant>
#include <vector>

#include "arena/cause.hpp"
#include "arena/snake.hpp"
#include "match/bot_settings.hpp"
#include "match/player.hpp"
#include "match/round.hpp"

namespace coil::match {

// The id must be below kFirstBotId.
struct Join {
  PlayerId player = 0;
  Identity identity;
  Profile profile;
  std::optional<arena::Level> bot;
};

// After a new name or skin, a login or a log-out.
struct UpdatePlayer {
  PlayerId player = 0;
  Identity identity;
  Profile profile;
};

struct SetActive {
  PlayerId player = 0;
  bool active = false;
};

// The player's snake dies. Their score stays in the running round, unless they were removed.
struct Leave {
  PlayerId player = 0;
  bool removed = false;
};

// Drops the scores that this person has left behind, in the running round and in the last one.
struct Disqualify {
  Identity identity;
};

// Gives a snake to a player who has none, if the mode allows it.
struct Spawn {
  PlayerId player = 0;
};

// The player's snake dies, and nothing that it does on its last tick counts for them.
struct AbandonSnake {
  PlayerId player = 0;
};

// It holds until the next one.
struct SteerSnake {
  engine::Id snake;
  arena::Steer steer;
};

// While it is on, the snake dies of another only through ReportCrash.
struct SetSelfJudging {
  engine::Id snake;
  bool on = false;
};

struct ReportCrash {
  engine::Id snake;
  std::uint32_t other_index = 0;
};

struct KillSnake {
  engine::Id snake;
  arena::Cause cause = arena::Cause::kKilled;
};

// A frozen snake stands still, and can neither kill nor die by collision.
struct FreezeSnake {
  engine::Id snake;
};

// It gets a shield, because others may be passing through it.
struct ThawSnake {
  engine::Id snake;
};

// Replaces all of the snake but its team, and whether it is frozen. For the debug teleport, and for
// tests.
struct PlaceSnake {
  // Whether a snapshot could hold such a snake. Only then does it have a body().
  bool is_possible() const;
  arena::Body body() const;

  engine::Id snake;
  arena::Snake state;
  std::vector<engine::Point> segments;
};

// Starts a series. In the break of a series that goes on, it starts its next round at once instead.
struct StartRound {
  int seconds = 0;
  int rounds = 1;
  int break_seconds = kPodiumSeconds;
};

// The round has its results as it stands.
struct EndRound {
  bool ends_series = false;
};

// A pause stops the snakes and the round's clock. It ends after a countdown.
struct SetPaused {
  bool paused = false;
};

// A new mode or number of teams cancels a running round.
struct SetMode {
  ModeSettings settings;
};

// The player stays in that team, however uneven the teams become.
struct SetTeam {
  PlayerId player = 0;
  arena::Team team = 0;
};

// The tick rate and a pause stay as they are.
struct SetRules {
  arena::Rules rules;
};

struct SetBots {
  BotSettings bots;
};

// Bots decide this many times less often than usual, which spares a busy host.
struct SetBotSlowdown {
  int factor = 1;
};

// Fits the field to the snakes at once. Those that it leaves outside die.
struct ResetBorder {};

using Command = std::variant<SteerSnake, Join, UpdatePlayer, SetActive, Leave, Disqualify, Spawn,
                             AbandonSnake, SetSelfJudging, ReportCrash, KillSnake, FreezeSnake,
                             ThawSnake, PlaceSnake, StartRound, EndRound, SetPaused, SetMode,
                             SetTeam, SetRules, SetBots, SetBotSlowdown, ResetBorder>;

}  // namespace coil::match
