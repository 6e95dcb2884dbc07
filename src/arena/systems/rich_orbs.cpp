#include "arena/systems/rich_orbs.hpp"

#include <tuple>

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

// Equally near mouths are told apart as they are for plain orbs.
Id nearest_mouth(const World& world, Point place) {
  Id best;
  std::tuple<float, std::uint32_t, std::uint32_t> best_rank;
  const auto near = engine::Box::around(place, engine::to_subunits(world.rules.food_reach));
  world.pieces.visit(near, [&](const Piece& piece) {
    const Snake* snake = piece.first == 0 ? world.snakes.find(piece.snake) : nullptr;
    if (snake == nullptr || snake->frozen) return;
    const Body& body = world.bodies[piece.snake];
    const float distance = length(body.head() - place);
    if (distance > static_cast<float>(mouth_reach(*snake, world.rules))) return;
    const std::tuple rank(distance, hash_of(*snake, body), piece.snake.index);
    if (best && best_rank < rank) return;
    best = piece.snake;
    best_rank = rank;
  });
  return best;
}

void end_rich_orbs(World& world) {
  const auto& orbs = world.props.all<RichOrb>();
  world.rich_orb_ends.collect(world.workers, orbs.size(), [&](std::size_t row, auto& ends) {
    const Id id = orbs.ids()[row];
    const Point place = world.props.get<Transform>(id).position;
    const Id eater = nearest_mouth(world, place);
    if (eater || world.tick >= orbs.rows()[row].expiry_tick || world.border.inset(place) < 0) {
      ends.push_back({id, eater});
    }
  });
  world.rich_orb_ends.each([&](const RichOrbEnd& end) {
    if (end.eater) world.feed_snake(end.eater, orbs[end.orb].mass);
    world.props.destroy(end.orb);
  });
}

void grow_rich_orbs(World& world) {
  const Rules& rules = world.rules;
  const float wanted = std::min(rules.food_density * rules.rich_share * world.border.area(),
                                static_cast<float>(world.rich_orb_limit));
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

std::size_t most_rich_orbs(std::size_t snakes) {
  return std::min<std::size_t>(64 + snakes / 2, 8192);
}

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
  index_rich_orbs(world);
}

void index_rich_orbs(World& world) {
  world.rich_orb_grid.refill([&](auto&& add) {
    for (const Id id : world.props.all<RichOrb>().ids()) {
      add(RichOrbPlace{engine::Box::around(world.props.get<Transform>(id).position, 0), id});
    }
  });
}

}  // namespace coil::arena
