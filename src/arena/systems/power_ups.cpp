#include "arena/systems/power_ups.hpp"

#include <algorithm>

#include "arena/systems/prop_taking.hpp"

namespace coil::arena {
namespace {

constexpr float kPowerUpLifeSeconds = 45;
constexpr float kPowerUpRenewalSeconds = 8;

void end_power_ups(World& world) {
  const std::int32_t radius = engine::to_subunits(kPowerUpRadius);
  find_prop_ends<PowerUp>(world, radius, [=](const Snake& snake) { return snake.radius + radius; });
  world.prop_ends.each([&](const PropEnd& end) {
    if (end.taker) {
      const Power power = world.props.get<PowerUp>(end.prop).power;
      give_power(world.snakes[end.taker], power, world.rules);
      world.pickups.push_back({end.taker, power});
    }
    world.props.destroy(end.prop);
  });
}

void grow_power_ups(World& world) {
  const Rules& rules = world.rules;
  const float wanted =
      std::min(rules.power_up_density * world.border.area(), static_cast<float>(world.prop_limit));
  const float missing = wanted - static_cast<float>(world.props.all<PowerUp>().size());
  if (missing <= 0) return;
  engine::Random& random = world.random;
  for (int due = random.round(rules.per_tick(missing / kPowerUpRenewalSeconds)); due > 0; --due) {
    const auto power = static_cast<Power>(random.below(kPowerCount));
    add_power_up(world, {power, world.tick, world.tick + rules.ticks(kPowerUpLifeSeconds)},
                 world.border.random_place(random, 250 * engine::kSubunits));
  }
}

}  // namespace

engine::Id add_power_up(World& world, const PowerUp& power_up, engine::Point place) {
  return world.props.spawn(
      [&](Props::Builder& entity) { entity.with(power_up).with(engine::Transform{place}); });
}

void update_power_ups(World& world) {
  const auto& power_ups = world.props.all<PowerUp>();
  if (world.rules.power_ups) {
    end_power_ups(world);
    grow_power_ups(world);
  } else if (power_ups.size() == 0) {
    return;
  }
  while (!world.rules.power_ups && power_ups.size() > 0) {
    world.props.destroy(power_ups.ids().back());
  }
  index_props<PowerUp>(world.props, world.power_up_grid);
}

}  // namespace coil::arena
