// The kill feed and the notices of who comes and goes, encoded once for the whole room. However
// busy the room is, they come no faster than they can be read.
#pragma once

#include <cstdint>
#include <optional>

#include "arena/world.hpp"
#include "protocol/server_messages.hpp"

namespace coil::replication {

class Feed {
 public:
  void note_join_or_leave(const match::Profile& who, bool joined);

  // Once a tick, before its kills.
  void begin_tick(const arena::World& world);
  // False when there is no room for it.
  bool offer(const protocol::Kill& kill);

  // This tick's messages.
  const engine::BitWriter& messages() const { return messages_; }

 private:
  engine::BitWriter messages_;
  std::optional<protocol::JoinLeaveNotice> joined_;
  std::optional<protocol::JoinLeaveNotice> left_;
  std::uint32_t next_notice_tick_ = 0;
  float kill_allowance_ = 0;
};

}  // namespace coil::replication
