// The arena's state on the wire, without loss. A reader accepts only what step() can safely run on.
#pragma once

#include <bit>
#include <type_traits>
#include <variant>

#include "arena/orb.hpp"
#include "arena/rules.hpp"
#include "arena/snake.hpp"
#include "engine/packet.hpp"

// These are in the namespace of their types, which is where the list templates look for them.
namespace coil::arena {

template <class Stream>
bool serialize(Stream& stream, Steer& steer) {
  return stream.bits(steer.heading, kHeadingBits) && stream.flag(steer.boost);
}

template <class Stream>
bool serialize(Stream& stream, Snake& snake) {
  return serialize(stream, snake.steer) && stream.bits(snake.heading, 16) &&
         stream.flag(snake.boosting) && stream.flag(snake.frozen) && stream.bits(snake.speed, 17) &&
         stream.bits(snake.radius, 14) && stream.varint(snake.mass, kMaxMass, 8) &&
         stream.bits(snake.burn, 6) && stream.varint(snake.stamina, kFullStamina, 20) &&
         stream.varint(snake.shield_ticks, 1 << 12, 0);
}

// Each segment is guessed to go straight on from the two ahead, and only the miss is sent, in a
// code whose width follows the recent misses: a few bits on a straight, two bytes in a tight coil.
template <class Stream>
bool serialize(Stream& stream, Body& body) {
  using engine::kMaxCoordinate;
  if (!stream.varint(body.count, kMaxSegments, 6) || body.count < 2) return false;
  if (!serialize(stream, body.points[0])) return false;

  std::uint32_t usual_miss = 1024;
  const auto coordinate = [&](std::int32_t& value, std::int32_t guess) {
    std::int32_t miss = Stream::kReads ? 0 : value - guess;
    const int order = static_cast<int>(std::bit_width(usual_miss / 2));
    if (!stream.signed_varint(miss, 4 * kMaxCoordinate, order)) return false;
    usual_miss = (usual_miss + engine::zigzag(miss)) / 2;
    if constexpr (Stream::kReads) value = guess + miss;
    return std::abs(value) <= kMaxCoordinate;
  };
  for (std::int32_t i = 1; i < body.count; ++i) {
    const engine::Point near = body.points[i - 1];
    const engine::Point far = body.points[std::max(i - 2, 0)];
    if (!coordinate(body.points[i].x, 2 * near.x - far.x)) return false;
    if (!coordinate(body.points[i].y, 2 * near.y - far.y)) return false;
  }
  return true;
}

// Orbs that fell together, from a corpse or a boost, are alike but for their place.
template <class Stream>
bool serialize(Stream& stream, std::vector<Orb>& orbs) {
  if (!stream.length(orbs, kMaxOrbsInChunk)) return false;
  Orb last;
  for (Orb& orb : orbs) {
    std::uint32_t x = orb.x;
    std::uint32_t y = orb.y;
    std::uint32_t hue = Stream::kReads ? last.hue : orb.hue;
    std::int32_t mass = Stream::kReads ? last.mass : orb.mass;
    bool alike = hue == last.hue && mass == last.mass;
    const bool read = stream.bits(x, engine::kChunkUnitBits) &&
                      stream.bits(y, engine::kChunkUnitBits) && stream.flag(alike) &&
                      (alike || (stream.bits(hue, 8) && stream.varint(mass, kMaxMass, 2)));
    if (!read) return false;
    last = {x, y, hue, mass};
    if constexpr (Stream::kReads) orb = last;
  }
  return true;
}

template <class Stream>
bool serialize(Stream& stream, Rules& rules) {
  for (const RuleRow& row : kRuleRows) {
    const auto field = [&]<class T>(T Rules::* member) {
      T& value = rules.*member;
      if constexpr (std::is_same_v<T, float>) {
        return stream.real(value) && value >= static_cast<float>(row.min) &&
               value <= static_cast<float>(row.max);
      } else {
        return stream.varint(value, static_cast<std::uint32_t>(row.max)) &&
               static_cast<int>(value) >= row.min;
      }
    };
    if (!std::visit(field, row.field)) return false;
  }
  return !Stream::kReads || !find_conflict(rules);
}

}  // namespace coil::arena
