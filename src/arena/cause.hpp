// Why a snake died.
#pragma once

#include <cstdint>

namespace coil::arena {

// The numbers cross the wire and are kept in saved rooms, so they never change. Their order means
// nothing: ask the functions below.
enum class Cause : std::uint8_t {
  kBorder = 0,
  kSnake = 1,
  kHeadOn = 2,
  kSelf = 3,
  kLeft = 4,
  kKilled = 5,   // by an admin
  kErased = 6,   // by an admin, without a trace
  kCleared = 7,  // for a new round
};
inline constexpr std::uint32_t kCauseCount = 8;

constexpr bool is_collision(Cause cause) {
  using enum Cause;
  return cause == kBorder || cause == kSnake || cause == kHeadOn || cause == kSelf;
}

// Whether it counts instead of a collision on the same tick, so that nobody gets a kill.
constexpr bool overrides_collision(Cause cause) {
  using enum Cause;
  return cause == kKilled || cause == kErased || cause == kCleared;
}

constexpr bool leaves_food(Cause cause) {
  return cause != Cause::kErased && cause != Cause::kCleared;
}

}  // namespace coil::arena
