// The arena's state on the wire, without loss. A reader accepts only what step() can safely run on.
#pragma once

#include <bit>
#include <optional>
#include <type_traits>
#include <utility>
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

// A snake with no team and no power spends one bit on them.
template <class Stream>
bool serialize_team_and_powers(Stream& stream, Snake& snake) {
  const auto has_any = [&] { return snake.team != 0 || std::ranges::max(snake.power_ticks) > 0; };
  if constexpr (Stream::kReads) {
    snake.team = 0;
    snake.power_ticks = {};
  }
  bool any = has_any();
  const auto power = [&](std::uint16_t& ticks) { return stream.varint(ticks, UINT16_MAX, 0); };
  return stream.flag(any) && (!any || (stream.varint(snake.team, kMaxTeams, 1) &&
                                       std::ranges::all_of(snake.power_ticks, power) && has_any()));
}

template <class Stream>
bool serialize(Stream& stream, Snake& snake) {
  return serialize(stream, snake.steer) && stream.bits(snake.heading, 16) &&
         stream.flag(snake.boosting) && stream.flag(snake.frozen) && stream.bits(snake.speed, 17) &&
         stream.bits(snake.radius, 14) && stream.varint(snake.mass, kMaxMass, 8) &&
         stream.bits(snake.burn, 6) && stream.varint(snake.stamina, kFullStamina, 20) &&
         stream.varint(snake.shield_ticks, 1 << 12, 0) && serialize_team_and_powers(stream, snake);
}

// A value from 0 to `max`, as its difference from one that the reader has.
template <class Stream, class Value>
bool serialize_near(Stream& stream, Value& value, Value known, std::int32_t max, int order) {
  std::int32_t difference = value - known;
  if (!stream.signed_varint(difference, max, order)) return false;
  if constexpr (Stream::kReads) value = static_cast<Value>(known + difference);
  return known + difference >= 0 && known + difference <= max;
}

// Sends a value as its difference from a guess, in a code whose width follows the recent misses.
class AdaptiveCode {
 public:
  explicit AdaptiveCode(std::uint32_t usual_miss) : usual_miss_(usual_miss) {}

  template <class Stream>
  bool serialize(Stream& stream, std::int32_t& value, std::int32_t guess) {
    std::int32_t miss = Stream::kReads ? 0 : value - guess;
    const int order = static_cast<int>(std::bit_width(usual_miss_ / 2));
    if (!stream.signed_varint(miss, 8 * engine::kMaxCoordinate, order)) return false;
    usual_miss_ = (usual_miss_ + engine::zigzag(miss)) / 2;
    if constexpr (Stream::kReads) value = guess + miss;
    return std::abs(value) <= 2 * engine::kMaxCoordinate;
  }

 private:
  std::uint32_t usual_miss_;
};

// A body's links, from the head on. Each is guessed to bend nearly as the one ahead did. Only its
// shorter coordinate needs that guess: the longer one then follows, as links are about equally
// long.
class LinkCode {
 public:
  explicit LinkCode(engine::Point first) : ahead_(first), before_(first) {}

  template <class Stream>
  bool serialize(Stream& stream, engine::Point& link) {
    using engine::Point;
    const bool steep = std::abs(ahead_.y) > std::abs(ahead_.x);
    const auto shorter = steep ? &Point::x : &Point::y;
    const auto longer = steep ? &Point::y : &Point::x;
    const std::int32_t bend = ahead_.*shorter - before_.*shorter;
    if (!bends_.serialize(stream, link.*shorter, ahead_.*shorter + bend * 3 / 4)) return false;

    const engine::Vec ahead = ahead_ - Point{};
    const auto across = static_cast<float>(link.*shorter);
    const std::int32_t rest =
        engine::nearest(std::sqrt(std::max(dot(ahead, ahead) - across * across, 0.0F)));
    if (!stretches_.serialize(stream, link.*longer, ahead_.*longer < 0 ? -rest : rest))
      return false;
    before_ = std::exchange(ahead_, link);
    return true;
  }

 private:
  engine::Point ahead_;
  engine::Point before_;
  AdaptiveCode bends_{64};
  AdaptiveCode stretches_{4};
};

template <class Stream>
bool serialize(Stream& stream, Body& body) {
  using engine::kMaxCoordinate;
  if (!stream.varint(body.count, kMaxSegments, 6) || body.count < 2) return false;
  if (!serialize(stream, body.points[0])) return false;

  std::optional<LinkCode> code;
  for (std::int32_t i = 1; i < body.count; ++i) {
    const engine::Point from = body.points[i - 1];
    engine::Point& to = body.points[i];
    engine::Point link;
    if constexpr (!Stream::kReads) link = {to.x - from.x, to.y - from.y};
    const bool coded = code ? code->serialize(stream, link)
                            : stream.signed_varint(link.x, 2 * kMaxCoordinate, 10) &&
                                  stream.signed_varint(link.y, 2 * kMaxCoordinate, 10);
    if (!coded) return false;
    if (!code) code.emplace(link);
    if constexpr (Stream::kReads) to = {from.x + link.x, from.y + link.y};
    if (std::max(std::abs(to.x), std::abs(to.y)) > kMaxCoordinate) return false;
  }
  return true;
}

// An orb that grew by itself has the colour of its place. Orbs that fell together, from a corpse or
// a boost, have one colour, and are near in place and mass. `fallen` is the last orb that fell.
template <class Stream>
bool serialize(Stream& stream, Orb& orb, Orb& fallen) {
  constexpr std::int32_t kMaxStep = (1 << kOrbStepBits) - 1;
  bool follows = orb.hue == fallen.hue;
  if (!stream.flag(follows)) return false;
  if (follows) {
    if constexpr (Stream::kReads) orb.hue = fallen.hue;
    const bool read = serialize_near(stream, orb.x, fallen.x, kMaxStep, 3) &&
                      serialize_near(stream, orb.y, fallen.y, kMaxStep, 3) &&
                      serialize_near(stream, orb.mass, fallen.mass, kMaxMass, 0);
    fallen = orb;
    return read;
  }

  if (!stream.bits(orb.x, kOrbStepBits) || !stream.bits(orb.y, kOrbStepBits)) return false;
  const std::uint8_t grown_hue = hue_at_step(orb.x, orb.y);
  bool grown = orb.hue == grown_hue;
  if (!stream.flag(grown) || !stream.varint(orb.mass, kMaxMass, 2)) return false;
  if constexpr (Stream::kReads) orb.hue = grown_hue;
  if (!grown && !stream.bits(orb.hue, 8)) return false;
  // An orb has only one code, so that a snapshot that is read writes the same bytes again.
  if (orb.hue == fallen.hue || grown != (orb.hue == grown_hue)) return false;
  if (!grown) fallen = orb;
  return true;
}

template <class Stream>
bool serialize(Stream& stream, std::vector<Orb>& orbs) {
  Orb fallen;
  return stream.length(orbs, kMaxOrbsInChunk) &&
         std::ranges::all_of(orbs, [&](Orb& orb) { return serialize(stream, orb, fallen); });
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
  return stream.flag(rules.paused) && (!Stream::kReads || !find_conflict(rules));
}

}  // namespace coil::arena
