// What a life comes to, for those who keep records.
#pragma once

#include <algorithm>
#include <cstdint>
#include <string>

#include "match/identity.hpp"

namespace coil::room {

// Only people count as kills.
struct Tally {
  std::int64_t kills = 0;
  std::int64_t deaths = 0;

  // Kills for each death, rounded. With no death yet, it is the kills.
  std::int32_t hundredths() const {
    const std::int64_t divisor = std::max<std::int64_t>(deaths, 1);
    return static_cast<std::int32_t>(
        std::min<std::int64_t>((100 * kills + divisor / 2) / divisor, INT32_MAX));
  }
};

struct Result {
  match::AccountId account = 0;
  std::int64_t size = 0;
  std::int64_t kills = 0;
  std::int64_t seconds = 0;
  bool died = false;       // leaving is dying; only a life that the server cuts short is not
  std::uint64_t life = 0;  // names the life, and stays the same when its room is restored
  std::string mode = "free";

  friend bool operator==(const Result&, const Result&) = default;
};

}  // namespace coil::room
