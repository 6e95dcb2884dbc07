// What a room's projectors get besides their view: the director's choice, and the whole field.
#pragma once

#include "engine/bit_stream.hpp"
#include "protocol/overview.hpp"
#include "replication/director.hpp"

namespace coil::replication {

// It reuses the memory that `overview` has.
void draw_overview(const match::State& state, protocol::Overview& overview);

class ProjectorFeed {
 public:
  // After each step of the match, while the room has a projector.
  void update(const match::State& state);

  engine::Id subject() const { return director_.subject(); }
  // This tick's. It is mostly empty.
  const engine::BitWriter& messages() const { return messages_; }

 private:
  Director director_;
  protocol::Overview overview_;
  engine::BitWriter messages_;
};

}  // namespace coil::replication
