// The whole state of an arena: what the systems read and write.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "arena/border.hpp"
#include "arena/bots/bot.hpp"
#include "arena/cause.hpp"
#include "arena/food.hpp"
#include "arena/goal.hpp"
#include "arena/piece.hpp"
#include "arena/props.hpp"
#include "arena/rules.hpp"
#include "arena/snake.hpp"
#include "engine/chunk_grid.hpp"
#include "engine/components.hpp"
#include "engine/quadtree.hpp"
#include "engine/random.hpp"
#include "engine/workers.hpp"

namespace coil::arena {

// What only the authority knows of a snake.
struct Life {
  std::uint8_t hue = 0;
  std::optional<Cause> pending_death;  // it dies of this on the next tick
  engine::Id pending_killer;
  bool judges_itself = false;  // its client reports what it runs into, other than the border
  std::uint32_t born_tick = 0;
  std::int32_t kills = 0;
  std::int32_t mass_before_boosting = 0;  // the most that it had, of all the times that it lost any
  std::int32_t eaten = 0;                 // on this tick
  float undropped = 0;  // mass that boosting has shed, until it is enough for an orb
};

// A piece as the quadtree remembers it, after its snake has moved on or died.
struct CrowdItem {
  engine::Box box;
  float weight;
};

struct Death {
  engine::Id victim;
  engine::Id killer;  // null unless another snake was hit; it may have died on the same tick
  Cause cause;
  engine::Point place;
  std::int32_t mass;
  std::int32_t kills;
  std::uint32_t ticks_lived;
  std::int32_t peak_mass;
  bool scores;  // whether the killer gets a kill for it
};

// What a snake's boost has cost it on this tick.
struct Burn {
  std::size_t row;
  std::int32_t mass;
};

// A mouth in reach of an orb.
struct Claim {
  engine::Chunk chunk;
  std::int32_t slot;
  float distance;
  engine::Id snake;
};

// A rich orb or a power-up that goes on this tick.
struct PropEnd {
  engine::Id prop;
  engine::Id taker;  // null if it has faded, or is past the border
};

struct Pickup {
  engine::Id snake;
  Power power;
};

struct SpawnTrial {
  engine::Point place;
  bool chosen = false;
};

// The places that were last considered for new snakes, for admins to see.
class SpawnTrials {
 public:
  void add(const SpawnTrial& trial) { ring_[count_++ % ring_.size()] = trial; }
  std::span<const SpawnTrial> latest() const {
    return std::span(ring_).first(std::min(count_, ring_.size()));
  }

 private:
  std::array<SpawnTrial, 128> ring_;
  std::size_t count_ = 0;
};

inline constexpr int kMaxBotSlowdown = 8;

struct World {
  // Takes all the memory that so many snakes need, so that ticks allocate none.
  World(const Rules& initial_rules, std::size_t snake_capacity, std::uint64_t seed)
      : World(initial_rules, snake_capacity, seed,
              Border::fitting(snake_capacity, initial_rules).box()) {}
  World(const Rules& initial_rules, std::size_t snake_capacity, std::uint64_t seed,
        const engine::Box& outer_bounds);

  // Feeds a snake, and notes it for its viewers.
  void feed_snake(engine::Id snake, std::int32_t mass) {
    if (snakes[snake].has(Power::kDoubleFood)) mass *= 2;
    feed(snakes[snake], mass);
    lives[snake].eaten = std::min(lives[snake].eaten + mass, kMaxMass);
  }

  std::int32_t peak_mass(engine::Id snake) const {
    return std::max(snakes[snake].mass, lives[snake].mass_before_boosting);
  }

  Rules rules;
  std::uint32_t tick = 0;
  engine::Random random;

  std::size_t capacity;
  engine::Box bounds;  // the border never grows past them
  Border border;
  // The mode sets these two before each tick.
  bool border_is_held = false;  // if so, it does not follow the number of snakes
  std::optional<Goal> goal;

  // Every snake has the first three, so they share their rows.
  engine::Entities entities;
  engine::Components<Snake> snakes;
  engine::Components<Body> bodies;
  engine::Components<Life> lives;
  engine::Components<Bot> bots;
  int bot_slowdown = 1;  // bots wait this many times as long between decisions

  Food food;
  engine::ChunkMap<std::uint8_t> stocked;  // whether a chunk has had its first food
  engine::ChunkGrid<Piece> pieces;
  engine::Quadtree<CrowdItem> crowd;

  Props props;
  std::size_t prop_limit;  // of rich orbs, and of power-ups
  engine::ChunkGrid<PropPlace> rich_orb_grid;
  engine::ChunkGrid<PropPlace> power_up_grid;
  engine::Id crown_anchor;  // of the crown; stale while nobody leads

  // These two are of this tick.
  std::vector<Death> deaths;
  std::vector<Pickup> pickups;
  SpawnTrials spawn_trials;

  // Working space. A system finds things on any thread, and then acts on them in order.
  engine::Findings<Burn> burns;
  engine::Findings<Piece> cut_pieces;
  engine::Findings<Death> found_deaths;
  engine::Findings<Claim> found_claims;
  engine::Findings<PropEnd> prop_ends;
  std::vector<Claim> claims;
  engine::Workers* workers = nullptr;  // lent for the running tick
};

// A body of the usual length. Reading its true length would itself be a miss. A row past the last
// is ignored.
inline void prefetch_body(const World& world, std::size_t row) {
  if (row < world.bodies.size()) engine::prefetch<12>(world.bodies.rows().subspan(row, 1));
}

// For a loop over the heads that is at `row`: calls `prefetch_around` with a head that is soon to
// come, having asked for that head itself some rows ago.
template <class Prefetch>
void look_ahead(const World& world, std::size_t row, Prefetch&& prefetch_around) {
  const auto bodies = world.bodies.rows();
  if (row + 2 * engine::kPrefetchAhead >= bodies.size()) return;
  __builtin_prefetch(&bodies[row + 2 * engine::kPrefetchAhead].points);
  prefetch_around(bodies[row + engine::kPrefetchAhead].head());
}

}  // namespace coil::arena
