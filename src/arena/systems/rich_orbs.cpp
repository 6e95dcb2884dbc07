#include "arena/systems/rich_orbs.hpp"

#include "arena/systems/prop_taking.hpp"

namespace coil::arena {
namespace {

using engine::Id;
using engine::kSubunits;
using engine::Physics;
using engine::Point;
using engine::Transform;

constexpr float kRichLifeSeconds = 20;
constexpr float kRichRenewalSeconds = 4;
constexpr std::int32_t kMoteOrbit = 30 * kSubunits;

void end_rich_orbs(World& world) {
  const Rules& rules = world.rules;
  const auto reach = [&](const Snake& snake) { return mouth_reach(snake, rules); };
  const float most_reach = rules.food_reach + (rules.power_ups ? kMagnetReach : 0);
  find_prop_ends<RichOrb>(world, engine::to_subunits(most_reach), reach);
  world.prop_ends.each([&](const PropEnd& end) {
    if (end.taker) world.feed_snake(end.taker, world.props.get<RichOrb>(end.prop).mass);
    world.props.destroy(end.prop);
  });
}

void grow_rich_orbs(World& world) {
  const Rules& rules = world.rules;
  const float wanted = std::min(rules.food_density * rules.rich_share * world.border.area(),
                                static_cast<float>(world.prop_limit));
  const float missing = wanted - static_cast<float>(world.props.all<RichOrb>().size());
  if (missing <= 0) return;
  engine::Random& random = world.random;
  for (int due = random.round(rules.per_tick(missing / kRichRenewalSeconds)); due > 0; --due) {
    const Point place = world.border.random_place(random, 300 * kSubunits);
    const engine::Vec way = engine::direction(static_cast<engine::Angle>(random.next()));
    const float speed = rules.rich_speed * (0.6F + 0.4F * random.share());
    const float side = random.chance(0.5F) ? 1 : -1;
    // Pulled back and to one side, it ends its arc about as fast as it began.
    const engine::Vec pull = engine::Vec{-way.y, way.x} * side - way;
    make_rich_orb(world, place, {way * speed, pull * (speed / kRichLifeSeconds), 2 * side});
  }
}

}  // namespace

Id make_rich_orb(World& world, Point place, const Physics::Rates& motion) {
  const RichOrb orb{world.rules.rich_mass, hue_at(place), world.tick,
                    world.tick + world.rules.ticks(kRichLifeSeconds)};
  return add_rich_orb(world, orb, Transform{place}, Physics::of(motion, world.rules.tick_rate));
}

Id add_rich_orb(World& world, const RichOrb& orb, const Transform& transform,
                const Physics& physics) {
  return world.props.spawn([&](Props::Builder& entity) {
    entity.with(orb).with(transform).with(physics);
    for (int i = 0; i < kMotes; ++i) {
      const auto angle = static_cast<engine::Angle>(2 * engine::kHalfTurn * i / kMotes);
      const Transform orbit{.position = Point{} + engine::direction(angle) * kMoteOrbit,
                            .scale = Transform::scale_of(0.25F)};
      entity.child([&](Props::Builder& mote) { mote.with(orbit); });
    }
  });
}

void update_rich_orbs(World& world) {
  engine::move_all(world.props);
  end_rich_orbs(world);
  grow_rich_orbs(world);
  index_props<RichOrb>(world.props, world.rich_orb_grid);
}

}  // namespace coil::arena
