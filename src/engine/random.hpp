// Seeded random numbers. The standard distributions differ between standard libraries.
#pragma once

#include <cstdint>

#include "engine/hash.hpp"

namespace coil::engine {

// Never draw twice in one argument list: compilers evaluate arguments in different orders.
class Random {
 public:
  constexpr Random() = default;
  constexpr explicit Random(std::uint64_t seed) : state_(scramble(seed)) {}

  constexpr std::uint32_t next() {
    state_ += 0x9e3779b97f4a7c15;
    return static_cast<std::uint32_t>(scramble(state_) >> 32);
  }

  // From 0 up to `limit` - 1.
  std::int32_t below(std::int32_t limit) {
    return static_cast<std::int32_t>(std::uint64_t{next()} * static_cast<std::uint32_t>(limit) >>
                                     32);
  }

  // From `low` to `high`, both included.
  std::int32_t between(std::int32_t low, std::int32_t high) { return low + below(high - low + 1); }

  // From 0 up to, but without, 1.
  float share() { return static_cast<float>(next() >> 8) / (1 << 24); }

  bool chance(float probability) { return share() < probability; }

  // One of the two integers around `value`, such that the mean of many is `value`.
  std::int32_t round(float value) { return static_cast<std::int32_t>(value + share()); }

 private:
  template <class Stream>
  friend bool serialize(Stream& stream, Random& random) {
    return stream.bits64(random.state_);
  }

  std::uint64_t state_ = 0;
};

}  // namespace coil::engine
