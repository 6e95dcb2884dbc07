// The whole field in outline. Only a projector gets it, a few times a second.
#pragma once

#include <cstdint>
#include <vector>

#include "engine/packet.hpp"
#include "protocol/world_messages.hpp"

namespace coil::protocol {

// Lengths are in whole world units.
struct Outline {
  static constexpr std::uint32_t kMaxPoints = 16;

  SnakeKey key = 0;
  match::Badge badge;  // a bot's has no name
  std::int32_t radius = 0;
  std::vector<engine::Point> points;  // evenly along the body, from the head
};

template <class Stream>
bool serialize(Stream& stream, Outline& outline) {
  constexpr std::int32_t kFurthest = 2 * engine::kMaxCoordinate / engine::kSubunits;
  engine::Point last;
  const auto point = [&](engine::Point& next) {
    engine::Point step{next.x - last.x, next.y - last.y};
    if (!stream.signed_varint(step.x, kFurthest, 7) ||
        !stream.signed_varint(step.y, kFurthest, 7)) {
      return false;
    }
    last = {last.x + step.x, last.y + step.y};
    if constexpr (Stream::kReads) next = last;
    return true;
  };
  return serialize_key(stream, outline.key) && serialize(stream, outline.badge) &&
         stream.bits(outline.radius, 8) && stream.length(outline.points, Outline::kMaxPoints) &&
         std::ranges::all_of(outline.points, point);
}

struct Overview {
  static constexpr std::uint32_t kMaxSnakes = 2048;

  std::vector<Outline> snakes;
};

template <class Stream>
bool serialize(Stream& stream, Overview& overview) {
  return engine::serialize_list(stream, overview.snakes, Overview::kMaxSnakes);
}

}  // namespace coil::protocol
