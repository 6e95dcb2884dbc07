// Who a snake is to those who see it.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "arena/snake.hpp"

namespace coil::match {

inline constexpr int kMaxNameCodePoints = 24;
inline constexpr std::uint32_t kMaxNameBytes = 4 * kMaxNameCodePoints;
// The name and then the ASCII suffix. A long name is cut to make room for it.
std::string name_with_suffix(std::string_view name, std::string_view suffix);

inline constexpr std::uint32_t kMaxPatternColours = 8;

inline constexpr auto kTrails =
    std::to_array<std::string_view>({"none", "sparkle", "smoke", "fire", "ice", "electric",
                                     "rainbow", "bubbles", "glitch", "void", "confetti"});

// A colour is a place in the page's palette: a ring of arena::kRingHues, and then neutrals.
struct Skin {
  std::uint8_t head = 0;
  std::vector<std::uint8_t> body{0};  // repeats along it; never empty
  std::uint8_t trail = 0;             // a place in kTrails

  friend bool operator==(const Skin&, const Skin&) = default;
};

template <class Stream>
bool serialize(Stream& stream, Skin& skin) {
  return stream.bits(skin.head, 8) && stream.length(skin.body, kMaxPatternColours) &&
         !skin.body.empty() &&
         std::ranges::all_of(skin.body, [&](auto& colour) { return stream.bits(colour, 8); }) &&
         stream.varint(skin.trail, kTrails.size() - 1, 0);
}

// For a bot, or a player who has chosen none: two or three colours that go together.
Skin random_skin(std::uint64_t seed);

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
