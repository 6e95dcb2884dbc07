// The kill feed and the notices of who comes and goes, encoded once for the whole room. However
// busy the room is, they come no faster than they can be read.
#pragma once

#include <cstdint>
#include <optional>

#include "protocol/server_messages.hpp"

namespace coil::protocol {

class Feed {
 public:
  void note_passage(const Profile& who, bool joined);

  // Once a tick, before its kills.
  void begin_tick(const arena::World& world);
  // False when there is no room for it.
  bool offer(const Kill& kill);

  // This tick's messages.
  const engine::BitWriter& news() const { return news_; }

 private:
  engine::BitWriter news_;
  std::optional<Passage> joined_;
  std::optional<Passage> left_;
  std::uint32_t next_passage_tick_ = 0;
  float kill_allowance_ = 0;
};

}  // namespace coil::protocol
