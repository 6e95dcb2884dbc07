#include "arena/world.hpp"

#include "arena/systems/rich_orbs.hpp"

namespace coil::arena {
namespace {

constexpr std::size_t kMaxPiecesInBody = kMaxSegments / kLeastLinksInPiece;
constexpr std::size_t kUsualClaims = 1024;

}  // namespace

World::World(const Rules& initial_rules, std::size_t snake_capacity, std::uint64_t seed,
             const engine::Box& outer_bounds)
    : rules(initial_rules),
      random(seed),
      capacity(snake_capacity),
      bounds(outer_bounds),
      border(Border::fitting(0, rules)),
      food(bounds),
      stocked(food.chunks()),
      pieces(bounds, capacity * kMaxPiecesInBody),
      crowd(bounds, capacity * kMaxPiecesInBody),
      prop_limit(std::min<std::size_t>(64 + capacity / 2, 8192)),
      rich_orb_grid(bounds, prop_limit),
      power_up_grid(bounds, prop_limit),
      burns(capacity, engine::kRowsInBatch),
      cut_pieces(capacity, engine::kRowsInBatch * kMaxPiecesInBody),
      found_deaths(capacity, engine::kRowsInBatch),
      found_claims(capacity, kUsualClaims),
      prop_ends(prop_limit, engine::kRowsInBatch) {
  props.reserve(prop_limit * (2 + kMotes) + 2);
  entities.reserve(capacity);
  snakes.reserve(capacity);
  bodies.reserve(capacity);
  lives.reserve(capacity);
  bots.reserve(capacity);
  deaths.reserve(capacity);
  pickups.reserve(prop_limit);
  claims.reserve(kUsualClaims + 4 * capacity);
}

}  // namespace coil::arena
