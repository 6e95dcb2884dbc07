// The server's messages that keep a client's replica equal to its part of the world.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "arena/props.hpp"
#include "arena/state_codec.hpp"
#include "engine/update.hpp"
#include "match/profile.hpp"

namespace coil::protocol {

// The index of a snake's id. It needs no generation: a viewer is told that a snake has left before
// its key comes back.
using SnakeKey = std::uint32_t;

inline constexpr std::uint32_t kMaxSnakeKey = (1 << 20) - 1;
inline constexpr std::uint32_t kMaxSnakesInView = 1024;

template <class Stream>
bool serialize_key(Stream& stream, SnakeKey& key) {
  return stream.varint(key, kMaxSnakeKey, 7);
}

// A viewer holds at most this many chunks each way, so the low bits of a chunk name it, and name
// it alike for every viewer.
inline constexpr int kWindowBits = 4;
inline constexpr int kWindowChunks = 1 << kWindowBits;

using WindowCell = std::uint8_t;

inline WindowCell cell_of(engine::Chunk chunk) {
  constexpr int kMask = kWindowChunks - 1;
  return static_cast<WindowCell>((chunk.row & kMask) << kWindowBits | (chunk.column & kMask));
}

// Forget everything. What follows, up to the next Tick, is the world at `tick`.
struct FreshView {
  std::uint32_t tick = 0;
  arena::Rules rules;
};

template <class Stream>
bool serialize(Stream& stream, FreshView& view) {
  return stream.bits(view.tick, 32) && serialize(stream, view.rules);
}

// The step to `tick`, which comes next, is the first under these rules.
struct NewRules {
  std::uint32_t tick = 0;
  arena::Rules rules;
};

template <class Stream>
bool serialize(Stream& stream, NewRules& change) {
  return stream.bits(change.tick, 32) && serialize(stream, change.rules);
}

// All that a client cannot work out about one snake's tick. Mostly one zero bit.
struct SnakeChange {
  static constexpr std::int32_t kHeadings = 1 << arena::kHeadingBits;

  static SnakeChange between(arena::Steer from, arena::Steer to, std::int32_t eaten) {
    const std::int32_t turn = engine::turn_between(from.angle(), to.angle());
    return {turn >> (16 - arena::kHeadingBits), from.boost != to.boost, eaten};
  }

  std::int32_t turn = 0;  // of the steering, the short way round
  bool toggles_boost = false;
  std::int32_t eaten = 0;
};

template <class Stream>
bool serialize(Stream& stream, SnakeChange& change) {
  bool more = change.toggles_boost || change.eaten != 0;
  bool any = more || change.turn != 0;
  if (!stream.flag(any)) return false;
  if (!any) return true;
  if (!stream.signed_varint(change.turn, SnakeChange::kHeadings / 2, 2) || !stream.flag(more))
    return false;
  return !more ||
         (stream.flag(change.toggles_boost) && stream.varint(change.eaten, arena::kMaxMass, 2));
}

// Takes a snake through the tick that `change` describes, as the server did.
inline void follow(const SnakeChange& change, arena::Snake& snake, arena::Body& body,
                   const arena::Rules& rules) {
  snake.steer.heading = (snake.steer.heading + change.turn) & (SnakeChange::kHeadings - 1);
  snake.steer.boost = snake.steer.boost != change.toggles_boost;
  step(snake, body, rules);
  feed(snake, change.eaten);
}

// Step once. There is a change for each snake in view, in the order in which they entered.
struct Tick {
  std::vector<SnakeChange> changes;
};

template <class Stream>
bool serialize(Stream& stream, Tick& tick) {
  return engine::serialize_list(stream, tick.changes, kMaxSnakesInView);
}

// A snake in view has taken a power-up on the tick that has just been stepped.
struct PowerTaken {
  SnakeKey key = 0;
  arena::Power power = arena::Power::kMagnet;
};

template <class Stream>
bool serialize(Stream& stream, PowerTaken& taken) {
  return serialize_key(stream, taken.key) && stream.varint(taken.power, arena::kPowerCount - 1);
}

struct BorderMove {
  std::int32_t half_height = 0;
};

template <class Stream>
bool serialize(Stream& stream, BorderMove& move) {
  return stream.varint(move.half_height, engine::kMaxCoordinate, 18);
}

// The chunks whose orbs the viewer holds from now on. Those that are new to it start empty.
struct Window {
  engine::ChunkRange chunks;
};

template <class Stream>
bool serialize(Stream& stream, Window& window) {
  engine::ChunkRange& chunks = window.chunks;
  return serialize(stream, chunks.low) && serialize(stream, chunks.high) && !chunks.empty() &&
         chunks.columns() <= kWindowChunks && chunks.rows() <= kWindowChunks;
}

// All the orbs of a chunk that has just come into the window.
struct Orbs {
  WindowCell cell = 0;
  std::vector<arena::Orb> orbs;
};

template <class Stream>
bool serialize(Stream& stream, Orbs& chunk) {
  return stream.bits(chunk.cell, 2 * kWindowBits) && serialize(stream, chunk.orbs);
}

// What happened to a chunk's orbs on this tick, in order. There is at least one event.
struct OrbEvents {
  static constexpr std::size_t kMaxEvents = 256;

  struct Event {
    arena::OrbEvent kind = arena::OrbEvent::kAdded;
    std::uint8_t slot = 0;  // of an orb that goes
    arena::Orb orb;         // that is added
  };

  WindowCell cell = 0;
  std::vector<Event> events;
};

template <class Stream>
bool serialize(Stream& stream, OrbEvents::Event& event, arena::Orb& fallen) {
  using enum arena::OrbEvent;
  bool added = event.kind == kAdded;
  bool eaten = event.kind == kEaten;
  if (!stream.flag(added)) return false;
  if (added) return serialize(stream, event.orb, fallen);
  if (!stream.flag(eaten)) return false;
  if constexpr (Stream::kReads) event.kind = eaten ? kEaten : kExpired;
  return stream.varint(event.slot, arena::kMaxOrbsInChunk - 1, 4);
}

template <class Stream>
bool serialize(Stream& stream, OrbEvents& chunk) {
  std::size_t more = chunk.events.size() - 1;
  if (!stream.bits(chunk.cell, 2 * kWindowBits) ||
      !stream.varint(more, OrbEvents::kMaxEvents - 1, 0))
    return false;
  if constexpr (Stream::kReads) chunk.events.resize(more + 1);
  arena::Orb fallen;
  return std::ranges::all_of(chunk.events,
                             [&](auto& event) { return serialize(stream, event, fallen); });
}

// The whole of one snake. For a key that is already in view, it replaces that snake in its place.
struct SnakeEnters {
  SnakeKey key = 0;
  match::Profile profile;
  arena::Snake snake;
  arena::Body body;
};

template <class Stream>
bool serialize(Stream& stream, SnakeEnters& enters) {
  return serialize_key(stream, enters.key) && serialize(stream, enters.profile) &&
         serialize(stream, enters.snake) && serialize(stream, enters.body);
}

struct SnakeLeaves {
  SnakeKey key = 0;
  bool died = false;
};

template <class Stream>
bool serialize(Stream& stream, SnakeLeaves& leaves) {
  return serialize_key(stream, leaves.key) && stream.flag(leaves.died);
}

// The rich orbs, the power-ups and the crown. A Tick moves them.
using PropsUpdate = engine::Update<arena::Props>;

enum class CameraMode : std::uint8_t { kFixed, kOwn, kWatching };

// What the view is centred on: a snake, or else a place.
struct Camera {
  CameraMode mode = CameraMode::kFixed;
  SnakeKey key = 0;
  engine::Point centre;
  std::int32_t view = 0;  // to each side
};

template <class Stream>
bool serialize(Stream& stream, Camera& camera) {
  if (!stream.varint(camera.mode, static_cast<std::uint32_t>(CameraMode::kWatching), 1))
    return false;
  if (camera.mode != CameraMode::kFixed) return serialize_key(stream, camera.key);
  return serialize(stream, camera.centre) && stream.bits(camera.view, 18);
}

// A viewer's state is checked about twice a second. An error does not go away by itself, so a check
// on every tick would find little more, and cost a seventh of all bytes.
inline bool is_checksum_tick(std::uint32_t tick, const arena::Rules& rules) {
  const std::uint32_t interval = rules.tick_rate / 2;
  // Not on the whole second, when the snakes are ranked.
  return tick % interval == interval / 2;
}

// Ends such a tick.
struct Checksum {
  std::uint32_t sum = 0;
};

template <class Stream>
bool serialize(Stream& stream, Checksum& checksum) {
  return stream.bits(checksum.sum, 32);
}

// A checksum is this, plus snake_checksum() of each snake in view, and the hash of each orb and
// of each tree of props.
inline std::uint32_t base_checksum(std::uint32_t tick, std::int32_t border_half_height) {
  return engine::hash_of(tick, border_half_height);
}

inline std::uint32_t snake_checksum(SnakeKey key, const arena::Snake& snake,
                                    const arena::Body& body) {
  return engine::hash_of(key, hash_of(snake, body));
}

}  // namespace coil::protocol
