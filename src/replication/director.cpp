#include "replication/director.hpp"

#include <algorithm>
#include <utility>

#include "arena/systems/crown.hpp"

namespace coil::replication {
namespace {

constexpr float kChoiceSeconds = 0.5F;
constexpr float kMinShotSeconds = 5;
// From then on, a shot gives way to any other that is about as good.
constexpr float kLongShotSeconds = 18;
constexpr float kDeathSeconds = 1.5F;
constexpr std::int32_t kDuelReach = 420 * engine::kSubunits;

// Two heads close together count for most.
int interest_of(const match::State& state, engine::Id id) {
  const arena::World& world = state.world();
  const arena::Snake& snake = world.snakes[id];
  const engine::Point head = world.bodies[id].head();
  int rivals = 0;
  world.pieces.visit(engine::Box::around(head, kDuelReach), [&](const arena::Piece& piece) {
    const arena::Snake* other = piece.first == 0 ? world.snakes.find(piece.snake) : nullptr;
    if (other == nullptr || other == &snake || other->shares_team_with(snake)) return;
    if (length(world.bodies[piece.snake].head() - head) < kDuelReach) ++rivals;
  });
  constexpr int kPerson = 100;
  return (world.bots.has(id) ? 0 : kPerson) + (snake.solid() ? 4 * std::min(rivals, 2) : 0) +
         (snake.boosting ? 2 : 0) + std::min(world.lives[id].kills, 3) +
         (world.goal && world.goal->inset(head) > 0 ? 3 : 0) + (crowned_snake(world) == id ? 3 : 0);
}

}  // namespace

void Director::update(const match::State& state) {
  const arena::World& world = state.world();
  if (subject_ && !world.snakes.has(subject_)) {
    const auto death = std::ranges::find(world.deaths, subject_, &arena::Death::victim);
    const bool crashed = death != world.deaths.end() && is_collision(death->cause);
    killer_ = crashed ? death->killer : engine::Id{};
    next_look_tick_ = world.tick + (crashed ? world.rules.ticks(kDeathSeconds) : 0);
    subject_ = {};
  }
  if (world.tick < next_look_tick_) return;
  next_look_tick_ = world.tick + world.rules.ticks(kChoiceSeconds);
  const auto has_run_for = [&](float seconds) {
    return std::cmp_greater_equal(world.tick - cut_tick_, world.rules.ticks(seconds));
  };
  if (subject_ && !world.bots.has(subject_) && !has_run_for(kMinShotSeconds)) return;

  // A cut needs a reason, so the present subject has a head start. After a death, the killer has.
  const auto interest = [&](engine::Id id) {
    if (id != subject_) return interest_of(state, id) + (id == killer_ ? 6 : 0);
    const int head_start = has_run_for(kMinShotSeconds) ? 3 : 50;
    return interest_of(state, id) + (has_run_for(kLongShotSeconds) ? -3 : head_start);
  };
  const auto ids = world.snakes.ids();
  const engine::Id best = ids.empty() ? engine::Id{} : std::ranges::max(ids, {}, interest);
  if (std::exchange(subject_, best) != best) cut_tick_ = world.tick;
  killer_ = {};
}

}  // namespace coil::replication
