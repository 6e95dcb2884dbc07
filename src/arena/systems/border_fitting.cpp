#include "arena/systems/border_fitting.hpp"

namespace coil::arena {
namespace {

// Changed rules may ask for more than the world was made for.
void set_height(World& world, std::int32_t half_height) {
  half_height = std::min(half_height, world.bounds.high.y);
  const std::int32_t half_width = Border::of_height(half_height, world.rules).half_width;
  if (half_width > world.bounds.high.x) {
    half_height =
        static_cast<std::int32_t>(std::int64_t{half_height} * world.bounds.high.x / half_width);
  }
  world.border = Border::of_height(half_height, world.rules);
}

}  // namespace

void fit_border(World& world) {
  if (world.border_is_held) return;
  // Its shape follows the rules even in a pause, as it does for clients and in a snapshot.
  if (world.rules.paused) return set_height(world, world.border.half_height);
  const std::int32_t wanted = Border::fitting(world.snakes.size(), world.rules).half_height;
  std::int32_t height = std::max(world.border.half_height, wanted);
  // The slack keeps the border still while players die and come back. A frozen snake cannot flee
  // it.
  if (height > wanted + wanted / 10 && std::ranges::none_of(world.snakes.rows(), &Snake::frozen)) {
    height -= engine::to_subunits(world.rules.per_tick(world.rules.world_shrink_speed));
  }
  set_height(world, height);
}

void reset_border(World& world, std::size_t snakes) {
  set_height(world, Border::fitting(snakes, world.rules).half_height);
}

void hold_border(World& world, std::optional<std::int32_t> half_height) {
  world.border_is_held = half_height.has_value();
  if (half_height) set_height(world, std::max(*half_height, kMinHalfHeight));
}

void widen_border(World& world) {
  if (world.border_is_held) return;
  const std::int32_t wanted = Border::fitting(world.snakes.size() + 1, world.rules).half_height;
  set_height(world, std::max(world.border.half_height, wanted));
}

}  // namespace coil::arena
