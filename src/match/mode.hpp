// The table of modes.
#pragma once

#include <array>
#include <optional>
#include <string_view>
#include <variant>

#include "match/mode_list.hpp"

namespace coil::match {

template <class... Modes>
constexpr auto infos_of(const std::variant<Modes...>* /*list*/) {
  return std::array{Modes::kInfo...};
}

// By ModeIndex.
inline constexpr auto kModes = infos_of(static_cast<const Mode*>(nullptr));
inline constexpr auto kModeKeys = [] {
  std::array<std::string_view, kModes.size()> keys;
  std::ranges::transform(kModes, keys.begin(), &ModeInfo::key);
  return keys;
}();

std::optional<ModeIndex> find_mode(std::string_view key);

// With its fields as they are before start().
Mode make_mode(ModeIndex index);

// The number of teams nearest to `wanted` that the mode can be played in.
int teams_for(ModeIndex mode, int wanted);

// For a room with no host, public or solo. The free mode has no rounds there, and the others have
// one after another. Only a mode that needs teams has them.
ModeSettings open_arena_settings(ModeIndex mode, int teams = kMinTeams,
                                 int round_seconds = kUsualRoundSeconds);

}  // namespace coil::match
