// The state of a game that the engine hosts: its entities, and the events that wait to be sent.
#pragma once

#include <cstdint>
#include <utility>
#include <vector>

#include "engine/update.hpp"

namespace coil::engine {

// A player's id is not an entity's.
using Player = Id;

template <class Event>
class Events {
 public:
  static constexpr std::uint32_t kMaxInFrame = 4096;

  struct Addressed {
    Event event;
    bool for_all;
    Id entity;
    Player player;
  };

  void to_all(Event event) { add({std::move(event), true}); }
  // To all who see the entity, or did until now.
  void to_viewers_of(Id entity, Event event) { add({std::move(event), false, entity}); }
  void to_player(Player player, Event event) { add({std::move(event), false, {}, player}); }

  const std::vector<Addressed>& waiting() const { return waiting_; }
  void clear() { waiting_.clear(); }

 private:
  void add(Addressed addressed) {
    if (waiting_.size() < kMaxInFrame) waiting_.push_back(std::move(addressed));
  }

  std::vector<Addressed> waiting_;
};

template <class Happening, class... Parts>
struct World {
  using Event = Happening;
  using Registry = engine::Registry<Parts...>;

  Registry entities;
  Events<Event> events;
  std::uint32_t tick = 0;
};

// What a host sends to a player.
template <class World>
struct Frame {
  static constexpr std::uint32_t kMaxTicks = 1 << 16;

  Player player;
  std::uint32_t ticks = 0;  // since the frame before
  Update<typename World::Registry> update;
  std::vector<typename World::Event> events;
};

template <class Stream, class World>
bool serialize(Stream& stream, Frame<World>& frame) {
  return serialize(stream, frame.player) && stream.varint(frame.ticks, frame.kMaxTicks, 1) &&
         serialize(stream, frame.update) &&
         serialize_list(stream, frame.events, Events<typename World::Event>::kMaxInFrame);
}

}  // namespace coil::engine
