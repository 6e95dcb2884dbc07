#include "replication/camera_control.hpp"

namespace coil::replication {
namespace {

// How long a spectator's camera stays on a death.
constexpr float kLingerSeconds = 1.5F;
// The least time between two switches. Each one costs a whole new view.
constexpr float kSwitchSeconds = 0.5F;

}  // namespace

void CameraControl::update(engine::Id own, bool spectating, const arena::World& world,
                           const Scoreboard& scoreboard) {
  viewpoint_.own = static_cast<bool>(own);
  if (own) {
    viewpoint_.snake = own;
  } else if (viewpoint_.snake && !world.entities.alive(viewpoint_.snake)) {
    viewpoint_.snake = {};
    next_switch_tick_ = world.tick + world.rules.ticks(kLingerSeconds);
  } else if (spectating && world.tick >= next_switch_tick_ && (wants_next_ || !viewpoint_.snake)) {
    viewpoint_.snake = scoreboard.next_after(viewpoint_.snake, world);
    wants_next_ = false;
    next_switch_tick_ = world.tick + world.rules.ticks(kSwitchSeconds);
  }
  watch(viewpoint_.snake, world);
}

void CameraControl::watch(engine::Id snake, const arena::World& world) {
  viewpoint_.snake = snake;
  if (!snake) return;
  const arena::Snake& state = world.snakes[snake];
  viewpoint_.centre = world.bodies[snake].head();
  viewpoint_.view = view_of(state, size_of(state.mass, world.rules), world.rules);
}

}  // namespace coil::replication
