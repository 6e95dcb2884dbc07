// What a room counts of its traffic.
#pragma once

#include <cstdint>
#include <map>

#include "engine/transport.hpp"

namespace coil::replication {

struct Counters {
  // A frame of no bytes was not sent.
  void count_frame(std::size_t bytes) {
    frames_sent += bytes > 0 ? 1 : 0;
    bytes_sent += bytes;
  }

  std::uint64_t frames_sent = 0;
  std::uint64_t bytes_sent = 0;
  std::uint64_t packets_received = 0;
  std::uint64_t bytes_received = 0;
  std::uint64_t fresh_views = 0;
  std::uint64_t pauses = 0;
  std::uint64_t desyncs = 0;
  std::uint64_t late_inputs = 0;
  std::uint64_t dropped_packets = 0;
  std::uint64_t dropped_inputs = 0;
  std::uint64_t collisions = 0;
  std::map<engine::CloseReason, std::uint64_t> closed;
};

}  // namespace coil::replication
