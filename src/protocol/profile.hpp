// Who a snake is to those who see it.
#pragma once

#include <cstdint>
#include <string>

namespace coil::protocol {

inline constexpr std::uint32_t kMaxNameBytes = 96;

struct Profile {
  std::string name;  // UTF-8
  std::uint8_t hue = 0;
  bool bot = false;

  friend bool operator==(const Profile&, const Profile&) = default;
};

template <class Stream>
bool serialize(Stream& stream, Profile& profile) {
  return stream.text(profile.name, kMaxNameBytes) && stream.bits(profile.hue, 8) &&
         stream.flag(profile.bot);
}

}  // namespace coil::protocol
