#include "arena/systems/crowding.hpp"

#include "arena/systems/indexing.hpp"

namespace coil::arena {
namespace {

constexpr std::int32_t kPressureReach = 900 * engine::kSubunits;

CrowdItem crowd_item_of(const World& world, const Piece& piece) {
  const float girth = engine::to_units(world.snakes[piece.snake].radius) / world.rules.radius_small;
  // A head is the end that moves and hunts.
  return {piece.box, piece.first == 0 ? girth : girth / 4};
}

template <class Add>
void each_crowd_item(const World& world, engine::Id id, const Add& add) {
  each_piece(id, world.snakes[id], world.bodies[id], kLeastLinksInPiece,
             [&](const Piece& piece) { add(crowd_item_of(world, piece)); });
}

}  // namespace

void rebuild_crowd_index(World& world) {
  if (world.tick % world.rules.tick_rate != 0) return;
  world.crowd.refill([&](const auto& add) {
    for (const engine::Id id : world.snakes.ids()) {
      each_crowd_item(world, id, add);
    }
  });
}

void add_to_crowd(World& world, engine::Id id) {
  each_crowd_item(world, id, [&](const CrowdItem& item) { world.crowd.insert(item); });
}

Crowding crowding_at(const World& world, engine::Point place) {
  Crowding crowding;
  world.crowd.visit(engine::Box::around(place, kPressureReach), [&](const CrowdItem& item) {
    const float nearness = std::max(1 - length(item.box.centre() - place) / kPressureReach, 0.F);
    crowding.pressure += item.weight * nearness * nearness;
    crowding.occupied = crowding.occupied || item.box.contains(place);
  });
  return crowding;
}

}  // namespace coil::arena
