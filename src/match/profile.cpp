#include "match/profile.hpp"

#include "arena/orb.hpp"

namespace coil::match {

std::string name_with_suffix(std::string_view name, std::string_view suffix) {
  auto code_points = std::ssize(suffix);
  std::string kept;
  for (const char byte : name) {
    const bool starts_code_point = (byte & 0xC0) != 0x80;
    code_points += starts_code_point ? 1 : 0;
    if (code_points > kMaxNameCodePoints) break;
    kept += byte;
  }
  kept.erase(kept.find_last_not_of(' ') + 1);
  return kept.append(suffix);
}

Profile in_team(Profile profile, arena::Team team) {
  if (team == 0) return profile;
  constexpr std::uint8_t kLight = arena::kRingHues;
  constexpr std::uint8_t kDark = arena::kRingHues + 5;
  const std::uint8_t colour = kTeams[team - 1].colour;
  const std::array<std::vector<std::uint8_t>, arena::kMaxTeams> patterns{{
      {colour},
      {colour, colour, kDark},
      {colour, colour, kLight},
      {colour, colour, colour, kLight, kDark, kLight},
  }};
  profile.team = team;
  profile.skin.head = colour;
  profile.skin.body = patterns[team - 1];
  profile.skin.markings = 0;  // they would hide the stripes
  return profile;
}

Profile sendable(Profile profile) {
  profile.team = 0;
  if (profile.name.size() > kMaxNameBytes) {
    profile.name = name_with_suffix(profile.name.substr(0, kMaxNameBytes), "");
  }
  if (!fits_the_wire(profile.skin)) profile.skin = {};
  return profile;
}

}  // namespace coil::match
