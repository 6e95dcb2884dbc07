#include "match/profile.hpp"

#include "arena/orb.hpp"
#include "engine/random.hpp"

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
  profile.skin = {colour, patterns[team - 1], profile.skin.trail};
  return profile;
}

Profile sendable(Profile profile) {
  profile.team = 0;
  if (profile.name.size() > kMaxNameBytes) {
    profile.name = name_with_suffix(profile.name.substr(0, kMaxNameBytes), "");
  }
  const Skin& skin = profile.skin;
  if (skin.body.empty() || skin.body.size() > kMaxPatternColours || skin.trail >= kTrails.size()) {
    profile.skin = {};
  }
  return profile;
}

Skin random_skin(std::uint64_t seed) {
  engine::Random random(seed);
  const auto main = static_cast<std::uint8_t>(random.below(arena::kRingHues));
  const auto turned = [&](int by) {
    return static_cast<std::uint8_t>((main + by) % arena::kRingHues);
  };
  const std::uint8_t near = turned(random.between(18, 36));
  const std::uint8_t far = turned(arena::kRingHues / 2);
  const auto neutral = static_cast<std::uint8_t>(arena::kRingHues);
  const std::array<std::vector<std::uint8_t>, 5> patterns{{
      {main, main, near},
      {main, near},
      {main, main, main, neutral},
      {main, main, far, main, main, near},
      {main, turned(10), turned(20), turned(30), turned(40), turned(30), turned(20), turned(10)},
  }};
  return {main, patterns[random.below(patterns.size())]};
}

}  // namespace coil::match
