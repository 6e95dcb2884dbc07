// Hashes of game state, for checksums. Quick and the same everywhere, but no defence against
// forgery.
#pragma once

#include <cstdint>
#include <span>

namespace coil::engine {

// SplitMix64's finaliser: one-to-one, and each bit in reaches every bit out.
constexpr std::uint64_t scramble(std::uint64_t x) {
  x = (x ^ (x >> 30)) * 0xbf58476d1ce4e5b9;
  x = (x ^ (x >> 27)) * 0x94d049bb133111eb;
  return x ^ (x >> 31);
}

// Hashes integers in order. Hashes of things that have no order are combined by adding them.
template <class... Integers>
constexpr std::uint32_t hash_of(Integers... values) {
  std::uint64_t state = 0x243f6a8885a308d3;
  ((state = (state ^ static_cast<std::uint32_t>(values)) * 0x9e3779b97f4a7c15), ...);
  return static_cast<std::uint32_t>(scramble(state));
}

// 64-bit FNV-1a. Saved rooms hold these hashes, so it never changes.
template <class Byte>
constexpr std::uint64_t hash_bytes(std::span<const Byte> bytes) {
  std::uint64_t state = 0xcbf29ce484222325;
  for (const Byte byte : bytes) {
    state = (state ^ static_cast<std::uint8_t>(byte)) * 0x100000001b3;
  }
  return state;
}

}  // namespace coil::engine
