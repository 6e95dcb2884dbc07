// A ring that moves now and then. Each second it scores for every head inside it, and more if they
// are all of one side.
#pragma once

#include <algorithm>

#include "match/mode_hooks.hpp"

namespace coil::match {

struct Hill : DefaultHooks {
  static constexpr ModeInfo kInfo{.key = "hill",
                                  .title = "Hill",
                                  .about = "Stay in the ring to score. It moves now and then.",
                                  .how_to_win = "Hold it with no rival inside to score triple.",
                                  .points = "Points",
                                  .teams = TeamPlay::kOptional};

  static constexpr int kSecondsInPlace = 30;
  static constexpr int kWarningSeconds = 6;
  static constexpr int kPointsShared = 1;
  static constexpr int kPointsAlone = 3;

  void start(State& state) {
    radius = std::clamp(state.world().border.half_height / 5, engine::to_subunits(340),
                        engine::to_subunits(1400));
    place = far_place(state.world(), {});
    next_place = far_place(state.world(), place);
  }

  void after_tick(State& state) {
    if (state.round.tick % state.world().rules.tick_rate != 0) return;
    score(state);
    if (state.round.tick % ticks_in_place(state) != 0) return;
    place = next_place;
    next_place = far_place(state.world(), place);
    holder = 0;
  }

  ModeStatus status(const State& state) const {
    ModeStatus shown{.zones = {Zone{.centre = place, .radius = radius}}};
    if (const Player* player = state.find(holder)) {
      shown.zones[0]->colour = badge_of(*player).colour;
      shown.zones[0]->team = player->team;
    }
    const std::uint32_t ticks = ticks_in_place(state) - state.round.tick % ticks_in_place(state);
    if (ticks >= state.round.ticks_left()) return shown;
    shown.notice = "hill_moves";
    shown.notice_ticks = ticks;
    if (std::cmp_less_equal(ticks, kWarningSeconds * state.world().rules.tick_rate)) {
      shown.zones[1] = {Zone::Kind::kUpcoming, next_place, radius};
    }
    return shown;
  }

  bool serialize(auto& stream) {
    return engine::serialize(stream, place) && engine::serialize(stream, next_place) &&
           stream.varint(radius, engine::kMaxCoordinate / 4) && stream.varint(holder);
  }

  engine::Point place;
  engine::Point next_place;
  std::int32_t radius = 0;
  PlayerId holder = 0;  // one of the side that is alone in the ring

 private:
  static std::uint32_t ticks_in_place(const State& state) {
    return kSecondsInPlace * state.world().rules.tick_rate;
  }

  // The further of two random places.
  engine::Point far_place(arena::World& world, engine::Point from) const {
    const engine::Point one = world.border.random_place(world.random, 2 * radius);
    const engine::Point other = world.border.random_place(world.random, 2 * radius);
    return length(one - from) > length(other - from) ? one : other;
  }

  // A new snake cannot be driven out, so it does not count until its shield has ended.
  bool is_inside(const arena::World& world, const Player& player) const {
    const arena::Snake* snake = world.snakes.find(player.snake);
    return snake != nullptr && snake->shield_ticks == 0 && !snake->frozen &&
           arena::Goal{place, radius}.inset(world.bodies[player.snake].head()) >= 0;
  }

  void score(State& state) {
    const Player* first = nullptr;
    bool contested = false;
    for (const Player& player : state.players) {
      if (!is_inside(state.world(), player)) continue;
      contested |= first != nullptr && (player.team == 0 || player.team != first->team);
      if (first == nullptr) first = &player;
    }
    holder = first != nullptr && !contested ? first->id : 0;
    for (Player& player : state.players) {
      if (!is_inside(state.world(), player)) continue;
      state.award(player, contested ? kPointsShared : kPointsAlone);
    }
  }
};

}  // namespace coil::match
