// One life, in a field that closes in stages. A player's points are the rivals they have outlived.
#pragma once

#include <algorithm>
#include <array>

#include "match/mode_hooks.hpp"

namespace coil::match {

struct Royale : DefaultHooks {
  static constexpr ModeInfo kInfo{.key = "royale",
                                  .title = "Last snake",
                                  .about = "You have one life, and the border closes in.",
                                  .how_to_win = "The last snake alive wins.",
                                  .points = "Outlived"};

  // Whoever comes later watches.
  static constexpr float kEntrySeconds = 3;
  // After a crash of the server, whoever is not back on the field in this time is out.
  static constexpr float kReturnSeconds = 10;
  // The field's height at the start, and after each stage, in percent.
  static constexpr std::array kHeights{100, 76, 55, 37, 21, 0};
  static constexpr std::uint32_t kStages = kHeights.size() - 1;
  // The border stands still for this much of a stage, and then closes.
  static constexpr std::uint32_t kWarningPercent = 50;

  void start(State& state) {
    start_height = state.world().border.half_height;
    start_tick = state.round.tick;
  }

  // A player who is in and has no snake has lost it to a crash of the server.
  static bool may_spawn(const State& state, const Player& player) {
    if (player.score.has_played() ? !is_in(player) : !is_open(state)) return false;
    return std::ranges::none_of(state.players, [&](const Player& other) {
      return other.identity.is_same_person(player.identity) && other.id != player.id &&
             (other.snake || other.score.has_played());
    });
  }

  void after_tick(State& state) {
    if (std::cmp_greater(state.round.tick - start_tick,
                         state.world().rules.ticks(kReturnSeconds))) {
      for (Player& player : state.players) {
        if (!player.snake && is_in(player)) player.score.deaths = 1;
      }
    }
    const auto played = std::ranges::count_if(
        state.players, [](const Player& player) { return player.score.has_played(); });
    entrants = std::max<std::uint32_t>(entrants, played + state.departed.size());
    remaining = std::min<std::uint32_t>(std::ranges::count_if(state.players, is_in), entrants);
    for (Player& player : state.players) {
      if (is_in(player)) player.score.points = static_cast<std::int32_t>(entrants - remaining);
    }
  }

  std::optional<std::int32_t> border(const State& state) const {
    const Stage stage = stage_of(state.round);
    const std::int64_t closed = stage.tick - std::min(stage.tick, stage.warning_ticks);
    const std::int64_t way = height(stage.number) - height(stage.number + 1);
    return height(stage.number) - way * closed / (stage.ticks - stage.warning_ticks);
  }

  ModeStatus status(const State& state) const {
    const Stage stage = stage_of(state.round);
    const bool warns = stage.tick < stage.warning_ticks;
    return {.notice = warns ? "border_closes" : "border_stops",
            .notice_ticks = (warns ? stage.warning_ticks : stage.ticks) - stage.tick,
            .remaining = remaining,
            .zones = {Zone{.kind = Zone::Kind::kSafe, .radius = height(stage.number + 1)}}};
  }

  // A snake that is alone from the start plays against the border. People do not wait for bots.
  bool is_over(const State& state) const {
    if (is_open(state)) return false;
    const auto is_person_in = [](const Player& player) { return !player.bot && is_in(player); };
    return remaining <= (entrants > 1 ? 1U : 0U) ||
           (std::ranges::none_of(state.players, is_person_in) &&
            std::ranges::any_of(state.players, &Player::active));
  }

  bool serialize(auto& stream) {
    return stream.varint(start_height, engine::kMaxCoordinate) &&
           stream.varint(start_tick, UINT32_MAX) && stream.varint(entrants, kMaxScore) &&
           stream.varint(remaining, entrants);
  }

  std::int32_t start_height = 0;
  std::uint32_t start_tick = 0;  // 0, unless the round was restored
  std::uint32_t entrants = 0;
  std::uint32_t remaining = 0;

 private:
  struct Stage {
    std::uint32_t number;
    std::uint32_t tick;
    std::uint32_t ticks;
    std::uint32_t warning_ticks;
  };

  static Stage stage_of(const Round& round) {
    const std::uint32_t ticks = std::max(round.ticks / kStages, 1U);
    const std::uint32_t number = std::min(round.tick / ticks, kStages - 1);
    return {number, std::min(round.tick - number * ticks, ticks), ticks,
            ticks * kWarningPercent / 100};
  }

  static bool is_open(const State& state) {
    return std::cmp_less(state.round.tick, state.world().rules.ticks(kEntrySeconds));
  }

  static bool is_in(const Player& player) {
    return player.score.has_played() && player.score.deaths == 0;
  }

  std::int32_t height(std::uint32_t stage) const {
    return std::max(start_height / 100 * kHeights[stage], arena::kMinHalfHeight);
  }
};

}  // namespace coil::match
