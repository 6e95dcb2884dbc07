// Who a snake is to those who see it.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

#include "arena/snake.hpp"
#include "match/skin.hpp"

namespace coil::match {

inline constexpr int kMaxNameCodePoints = 24;
inline constexpr std::uint32_t kMaxNameBytes = 4 * kMaxNameCodePoints;
// The name and then the ASCII suffix. A long name is cut to make room for it.
std::string name_with_suffix(std::string_view name, std::string_view suffix);

// A team's key is its shape, which tells it apart where its colour does not.
struct TeamLook {
  std::string_view key;
  std::uint8_t colour;
};

// From team 1. The colours are blue, orange, green and pink.
inline constexpr std::array<TeamLook, arena::kMaxTeams> kTeams{
    {{"circle", 144}, {"triangle", 24}, {"square", 92}, {"diamond", 214}}};

struct Profile {
  std::string name;  // UTF-8
  Skin skin;
  bool bot = false;
  bool account = false;  // the name is one that nobody else may use
  arena::Team team = 0;  // set only in a snake's profile

  friend bool operator==(const Profile&, const Profile&) = default;
};

template <class Stream>
bool serialize(Stream& stream, Profile& profile) {
  return stream.text(profile.name, kMaxNameBytes) && serialize(stream, profile.skin) &&
         stream.flag(profile.bot) && stream.flag(profile.account) &&
         stream.varint(profile.team, arena::kMaxTeams, 0);
}

// With the team's colour, and its own pattern of stripes, on the body. Team 0 changes nothing.
Profile in_team(Profile profile, arena::Team team);

// Cuts a name, and replaces a skin, that is past the wire's limits.
Profile sendable(Profile profile);

// A profile as lists show it, in less space.
struct Badge {
  std::string name;
  std::uint8_t colour = 0;
  bool bot = false;
  bool account = false;
  arena::Team team = 0;

  // The name is copied into `reused`, which saves an allocation if that string has the space.
  static Badge of(const Profile& profile, std::string reused = {}) {
    reused = profile.name;
    return {std::move(reused), profile.skin.body[0], profile.bot, profile.account, profile.team};
  }
  friend bool operator==(const Badge&, const Badge&) = default;
};

template <class Stream>
bool serialize(Stream& stream, Badge& badge) {
  return stream.text(badge.name, kMaxNameBytes) && stream.bits(badge.colour, 8) &&
         stream.flag(badge.bot) && stream.flag(badge.account) &&
         stream.varint(badge.team, arena::kMaxTeams, 0);
}

}  // namespace coil::match
