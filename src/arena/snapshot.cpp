// Left out is only what a tick clears before it reads it, and what is kept for admins to look at.
#include "arena/snapshot.hpp"

#include <vector>

#include "arena/state_codec.hpp"
#include "arena/systems/crown.hpp"
#include "arena/systems/power_ups.hpp"
#include "arena/systems/prop_taking.hpp"
#include "arena/systems/rich_orbs.hpp"

namespace coil::arena {

// These are in the namespace of their types, which is where the list templates look for them.

template <class Stream>
bool serialize(Stream& stream, Life& life) {
  return stream.bits(life.hue, 8) && stream.flag(life.judges_itself) &&
         stream.bits(life.born_tick, 32) && stream.varint(life.kills, kMaxKills) &&
         stream.varint(life.mass_before_boosting, kMaxMass) && stream.real(life.undropped) &&
         life.undropped >= 0 && life.undropped < 1;
}

template <class Stream>
bool serialize(Stream& stream, Hunt& hunt) {
  return serialize(stream, hunt.prey) && stream.bits(hunt.tactic, 1) && stream.bits(hunt.spin, 8) &&
         std::abs(hunt.spin) == 1 && stream.bits(hunt.until_tick, 32);
}

template <class Stream>
bool serialize(Stream& stream, Bot& bot) {
  return stream.varint(bot.level, kLevelCount - 1) && serialize(stream, bot.random) &&
         serialize(stream, bot.waypoint) && stream.bits(bot.reroute_tick, 32) &&
         stream.bits(bot.flee_until_tick, 32) && serialize_optional(stream, bot.corpse) &&
         stream.bits(bot.rescan_tick, 32) && serialize(stream, bot.hunt);
}

template <class Stream>
bool serialize(Stream& stream, Piece& piece) {
  return serialize(stream, piece.box) && serialize(stream, piece.snake) &&
         stream.varint(piece.first, kMaxSegments - 2) &&
         stream.varint(piece.last, kMaxSegments - 1);
}

template <class Stream>
bool serialize(Stream& stream, CrowdItem& item) {
  return serialize(stream, item.box) && stream.real(item.weight) && item.weight >= 0 &&
         item.weight <= 1000;
}

namespace {

using engine::BitReader;
using engine::BitWriter;
using engine::Id;

constexpr std::uint32_t kMaxIndexItems = 1 << 24;

// What a world needs before it can be made.
struct Dimensions {
  Rules rules;
  std::uint32_t capacity = 0;
  std::int32_t half_width = 0;
  std::int32_t half_height = 0;

  engine::Box bounds() const { return {{-half_width, -half_height}, {half_width, half_height}}; }
};

template <class Stream>
bool serialize(Stream& stream, Dimensions& size) {
  return serialize(stream, size.rules) && stream.varint(size.capacity, kMaxSnapshotCapacity) &&
         stream.varint(size.half_width, engine::kMaxCoordinate / 2) &&
         stream.varint(size.half_height, engine::kMaxCoordinate / 2) &&
         size.half_width >= size.half_height && size.half_height >= 4 * kMinHalfHeight;
}

// Each of the functions below both writes and reads one part of a world.

// `parts` serializes the components of one id. When reading, it must add them first.
template <class Stream, class Parts>
bool serialize_rows(Stream& stream, std::span<const Id> held, Parts&& parts) {
  std::vector<Id> ids(held.begin(), held.end());
  return serialize_list(stream, ids, engine::kMaxEntities) && std::ranges::all_of(ids, parts);
}

template <class Stream>
bool serialize_snakes(Stream& stream, World& world) {
  return serialize_rows(stream, world.snakes.ids(), [&](Id id) {
    if constexpr (Stream::kReads) {
      if (!world.entities.alive(id) || world.snakes.has(id)) return false;
      world.snakes.add(id);
      world.bodies.add(id);
      world.lives.add(id);
    }
    return serialize(stream, world.snakes[id]) && serialize(stream, world.bodies[id]) &&
           serialize(stream, world.lives[id]);
  });
}

template <class Stream>
bool serialize_bots(Stream& stream, World& world) {
  if (!stream.varint(world.bot_slowdown, kMaxBotSlowdown) || world.bot_slowdown < 1) return false;
  return serialize_rows(stream, world.bots.ids(), [&](Id id) {
    if constexpr (Stream::kReads) {
      if (!world.snakes.has(id) || world.bots.has(id)) return false;
      world.bots.add(id);
    }
    return serialize(stream, world.bots[id]);
  });
}

template <class Stream>
bool serialize_chunk(Stream& stream, World& world, engine::Chunk chunk, std::vector<Orb>& orbs) {
  orbs.assign(world.food.orbs(chunk).begin(), world.food.orbs(chunk).end());
  if (!stream.bits(world.stocked[chunk], 1) || !serialize(stream, orbs)) return false;
  for (int slot = 0; slot < std::ssize(orbs); ++slot) {
    std::uint32_t expiry_tick = Stream::kReads ? 0 : world.food.expiry_tick(chunk, slot);
    if (!stream.bits(expiry_tick, 32)) return false;
    if constexpr (Stream::kReads) {
      world.food.add(orbs[slot].place(chunk), orbs[slot].mass, orbs[slot].hue, expiry_tick);
      world.food.forget_changes();
    }
  }
  return true;
}

template <class Stream>
bool serialize_food(Stream& stream, World& world) {
  std::vector<Orb> orbs;
  bool whole = true;
  world.food.chunks().each(
      [&](engine::Chunk chunk) { whole = whole && serialize_chunk(stream, world, chunk, orbs); });
  return whole;
}

// Props get new ids when they are read. No rule depends on a prop's id.
template <class Stream>
bool serialize_props(Stream& stream, World& world) {
  std::size_t count = world.props.all<RichOrb>().size();
  if (!stream.varint(count, 2 * static_cast<std::uint32_t>(world.prop_limit))) return false;
  for (std::size_t row = 0; row < count; ++row) {
    RichOrb orb;
    engine::Transform transform;
    engine::Physics physics;
    if constexpr (!Stream::kReads) {
      const Id id = world.props.all<RichOrb>().ids()[row];
      orb = world.props.get<RichOrb>(id);
      transform = world.props.get<engine::Transform>(id);
      physics = world.props.get<engine::Physics>(id);
    }
    if (!serialize(stream, orb) || !serialize(stream, transform) || !serialize(stream, physics)) {
      return false;
    }
    if constexpr (Stream::kReads) add_rich_orb(world, orb, transform, physics);
  }
  Id crowned = crowned_snake(world);
  if (!serialize(stream, crowned)) return false;
  if constexpr (Stream::kReads) {
    give_crown(world, crowned);
    index_props<RichOrb>(world.props, world.rich_orb_grid);
  }
  return true;
}

template <class Stream>
bool serialize_power_ups(Stream& stream, World& world) {
  std::size_t count = world.props.all<PowerUp>().size();
  if (!stream.varint(count, 2 * static_cast<std::uint32_t>(world.prop_limit))) return false;
  for (std::size_t row = 0; row < count; ++row) {
    PowerUp power_up;
    engine::Point place;
    if constexpr (!Stream::kReads) {
      const Id id = world.props.all<PowerUp>().ids()[row];
      power_up = world.props.get<PowerUp>(id);
      place = world.props.get<engine::Transform>(id).position;
    }
    if (!serialize(stream, power_up) || !serialize(stream, place)) return false;
    if constexpr (Stream::kReads) add_power_up(world, power_up, place);
  }
  if constexpr (Stream::kReads) index_props<PowerUp>(world.props, world.power_up_grid);
  return true;
}

// The two indexes cannot be rebuilt from the bodies: they still hold snakes that have since died,
// and the quadtree is up to a second old.
template <class Stream>
bool serialize_indexes(Stream& stream, World& world) {
  std::vector<Piece> pieces(world.pieces.items().begin(), world.pieces.items().end());
  std::vector<CrowdItem> crowd;
  world.crowd.each_item([&](const CrowdItem& item) { crowd.push_back(item); });
  if (!serialize_list(stream, pieces, kMaxIndexItems)) return false;
  if (!serialize_list(stream, crowd, kMaxIndexItems)) return false;
  if constexpr (Stream::kReads) {
    world.pieces.refill([&](const auto& add) { std::ranges::for_each(pieces, add); });
    world.crowd.refill([&](const auto& add) { std::ranges::for_each(crowd, add); });
  }
  return true;
}

template <class Stream>
bool serialize_contents(Stream& stream, World& world) {
  return stream.bits(world.tick, 32) && serialize(stream, world.random) &&
         stream.varint(world.border.half_height, world.bounds.high.y) &&
         serialize(stream, world.entities) && serialize_snakes(stream, world) &&
         serialize_bots(stream, world) && serialize_food(stream, world) &&
         serialize_props(stream, world) && serialize_power_ups(stream, world) &&
         serialize_indexes(stream, world);
}

// Otherwise a new snake could get the id of a living one.
bool each_index_is_free_or_used(const World& world) {
  std::vector<int> uses(world.entities.index_count());
  for (const std::uint32_t index : world.entities.free_indices()) {
    ++uses[index];
  }
  for (const Id id : world.snakes.ids()) {
    ++uses[id.index];
  }
  return std::ranges::all_of(uses, [](int count) { return count == 1; });
}

}  // namespace

void write_world(BitWriter& out, const World& world) {
  Dimensions size{world.rules, static_cast<std::uint32_t>(world.capacity), world.bounds.high.x,
                  world.bounds.high.y};
  serialize(out, size);
  // One function both reads and writes, so it takes a reference that a writer never writes to.
  serialize_contents(out, const_cast<World&>(world));
}

std::optional<World> read_world(BitReader& in) {
  Dimensions size;
  // Each chunk takes at least five bits, so a short input cannot ask for much memory.
  if (!serialize(in, size) || 5 * engine::ChunkRange::over(size.bounds()).size() > in.bits_left()) {
    return std::nullopt;
  }
  std::optional<World> world(std::in_place, size.rules, size.capacity, 0, size.bounds());
  if (!serialize_contents(in, *world) || !each_index_is_free_or_used(*world)) return std::nullopt;
  if (world->border.half_height < kMinHalfHeight) return std::nullopt;
  world->border = Border::of_height(world->border.half_height, world->rules);
  return world;
}

std::uint64_t hash_of(const World& world) {
  BitWriter out;
  write_world(out, world);
  return engine::hash_bytes(out.bytes());
}

}  // namespace coil::arena
