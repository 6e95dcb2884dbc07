// A snake's replicated state, and the one step function that server and client both run on it.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "arena/power.hpp"
#include "arena/rules.hpp"
#include "engine/angle.hpp"
#include "engine/geometry.hpp"

namespace coil::arena {

inline constexpr int kHeadingBits = 10;
inline constexpr std::int32_t kFullStamina = 1 << 20;

// From 1 to kMaxTeams; 0 for a snake that plays alone.
using Team = std::uint8_t;
inline constexpr int kMaxTeams = 4;

// All that a player or a bot can ask of its snake.
struct Steer {
  std::uint16_t heading = 0;  // kHeadingBits wide
  bool boost = false;

  static Steer towards(engine::Angle angle, bool boost = false) {
    constexpr int kShift = 16 - kHeadingBits;
    const auto rounded = static_cast<engine::Angle>(angle + (1 << kShift) / 2);
    return {static_cast<std::uint16_t>(rounded >> kShift), boost};
  }

  engine::Angle angle() const { return static_cast<engine::Angle>(heading << (16 - kHeadingBits)); }
  friend bool operator==(Steer, Steer) = default;
};

struct Snake {
  Steer steer;
  engine::Angle heading = 0;
  bool boosting = false;
  bool frozen = false;      // it stays just as it is
  std::int32_t speed = 0;   // subunits a second
  std::int32_t radius = 0;  // subunits
  std::int32_t mass = 0;
  std::int32_t burn = 0;  // mass that boosting has used but not yet taken, in 1 / tick_rate
  std::int32_t stamina = kFullStamina;
  std::int32_t shield_ticks = 0;                         // of a new or thawed snake
  std::array<std::uint16_t, kPowerCount> power_ticks{};  // that each power still lasts
  Team team = 0;

  int ticks_of(Power power) const { return power_ticks[static_cast<std::size_t>(power)]; }
  bool has(Power power) const { return ticks_of(power) > 0; }

  // Whether it can kill, and be killed, by touching another.
  bool solid() const { return shield_ticks == 0 && !frozen && !has(Power::kShield); }
  // Team-mates pass through each other.
  bool shares_team_with(const Snake& other) const { return team != 0 && team == other.team; }
  friend bool operator==(const Snake&, const Snake&) = default;
};

// A body is moved in blocks of this many segments, so that its loops need no scalar remainder.
inline constexpr int kSegmentsInBlock = 16;

struct Body {
  std::int32_t count = 0;
  // Head first. The first `count` are in use, and the rest is working space.
  std::array<engine::Point, kMaxSegments + kSegmentsInBlock> points;

  engine::Point head() const { return points[0]; }
  engine::Point tail() const { return points[count - 1]; }
  std::span<const engine::Point> segments() const { return {points.data(), std::size_t(count)}; }

  friend bool operator==(const Body& a, const Body& b) {
    return std::ranges::equal(a.segments(), b.segments());
  }
};

// What follows from a snake's mass. Lengths are in subunits.
struct Size {
  std::int32_t radius;
  std::int32_t spacing;
  std::int32_t segments;
  std::int32_t view;   // to each side of the head
  std::int32_t speed;  // a second, without boost
  std::int32_t turn;   // engine::Angle a tick
};

Size size_of(std::int32_t mass, const Rules& rules);

// No view is wider, to each side.
inline constexpr std::int32_t kWidestView = 3300 * engine::kSubunits;
// How far the snake sees to each side: the view of its size, or more with a power.
std::int32_t view_of(const Snake& snake, const Size& size, const Rules& rules);

// The radius of one segment as a share of the head's: the tail tapers.
inline float taper(int segment, int count) {
  const float tapering = std::min(static_cast<float>(count) * 0.6F, 16.0F);
  const float along = std::max(1 - static_cast<float>(count - 1 - segment) / tapering, 0.0F);
  return 1 - 0.55F * along * along;
}

bool can_boost(const Snake& snake, const Rules& rules);

// Moves a snake by one tick. It reads nothing but its arguments, which is what lets a client
// compute the same body from the steering alone. Returns the mass that boosting took.
std::int32_t step(Snake& snake, Body& body, const Rules& rules);

// How long a power lasts from when it is taken.
int duration_ticks(Power power, const Rules& rules);
// A power that the snake has already starts again.
void give_power(Snake& snake, Power power, const Rules& rules);

inline void feed(Snake& snake, std::int32_t mass) {
  snake.mass = std::min(snake.mass + mass, kMaxMass);
}

std::uint32_t hash_of(const Snake& snake, const Body& body);

}  // namespace coil::arena
