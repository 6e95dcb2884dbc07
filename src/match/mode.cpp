#include "match/mode.hpp"

#include <algorithm>

namespace coil::match {
namespace {

template <class... Modes>
Mode make_at(std::size_t index, const std::variant<Modes...>* /*list*/) {
  return std::array{Mode(Modes())...}[index];
}

}  // namespace

std::optional<ModeIndex> find_mode(std::string_view key) {
  const auto index = std::ranges::find(kModeKeys, key) - kModeKeys.begin();
  return index < std::ssize(kModeKeys) ? std::optional<ModeIndex>(index) : std::nullopt;
}

Mode make_mode(ModeIndex index) {
  return make_at(index, static_cast<const Mode*>(nullptr));
}

int teams_for(ModeIndex mode, int wanted) {
  const TeamPlay play = kModes[mode].teams;
  if (play == TeamPlay::kNever || (play == TeamPlay::kOptional && wanted == 0)) return 0;
  return std::clamp(wanted, kMinTeams, arena::kMaxTeams);
}

ModeSettings open_arena_settings(ModeIndex mode, int teams, int round_seconds) {
  return {mode, kModes[mode].teams == TeamPlay::kAlways ? teams_for(mode, teams) : 0,
          mode == kFreeMode ? 0 : round_seconds};
}

}  // namespace coil::match
