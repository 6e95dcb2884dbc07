// A match of one mode on a bare field, in which a test places the snakes.
#pragma once

#include <string>

#include <gmock/gmock.h>

#include "match/match.hpp"
#include "tests/arena/setting.hpp"
#include "tests/match/stepping.hpp"

namespace coil::match {

class ModeGame : public ::testing::Test {
 protected:
  static constexpr int kSecond = 30;

  // The snakes hardly move. Each player's browser is their id.
  void open(std::string_view mode, PlayerId players, int teams = 0, int bots = 0) {
    options = {
        .rules = arena::bare_rules(), .bots = {bots, true}, .mode = {*find_mode(mode), teams}};
    options.rules.speed_small = options.rules.speed_large = 20;
    match = Match(options, 1);
    for (PlayerId id = 1; id <= players; ++id) {
      join(id, id);
    }
  }

  void join(PlayerId id, std::uint64_t browser) {
    step(match, {Join{id, {browser}, {std::to_string(id)}}, SetActive{id, true}, Spawn{id}});
  }

  // As a room does, it asks for a snake for each player who has none.
  void spawn_all() {
    std::vector<Command> commands;
    for (const Player& one : match.state().players) {
      commands.emplace_back(Spawn{one.id});
    }
    step(match, commands);
  }

  void start(const StartRound& round) {
    step(match, {round});
    spawn_all();
  }

  void run(int seconds) { step(match, {}, seconds * kSecond); }

  const Player& player(PlayerId id) const { return *match.state().find(id); }

  PlaceSnake placed(PlayerId id, engine::Point head, float degrees = 0,
                    std::int32_t mass = 10) const {
    arena::Arena model(options.rules, 1, 1);
    const engine::Id snake = arena::put(model, head, degrees, mass);
    const auto segments = model.world().bodies[snake].segments();
    return {player(id).snake, model.world().snakes[snake], {segments.begin(), segments.end()}};
  }

  void run_into(PlayerId victim, PlayerId wall) {
    step(match, {placed(wall, arena::at(0, 100), 90, 300), placed(victim, arena::at(-20, 0))});
  }

  std::vector<PlayerId> ranking(const std::vector<Player>& rows) const {
    std::vector<PlayerId> ids(rows.size());
    std::ranges::transform(rows, ids.begin(), &Player::id);
    return ids;
  }

  std::vector<PlayerId> team(arena::Team number) const {
    std::vector<PlayerId> ids;
    for (const Player& one : match.state().players) {
      if (one.team == number) ids.push_back(one.id);
    }
    return ids;
  }

  void crash_and_restore() {
    Summary summary = match.summary();
    for (PlayerSummary& saved : summary.players) {
      saved.life.reset();
    }
    match = Match::from_summary(summary, options, 2);
  }

  MatchOptions options;
  Match match{options, 1};
};

}  // namespace coil::match
