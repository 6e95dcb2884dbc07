// What an agent may know, and the forms in which it can have it.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "arena/observe.hpp"
#include "match/match.hpp"

namespace coil::agent {

struct View {
  // How far the agent sees in every direction, in subunits. A wide screen shows this much above and
  // below the head.
  std::int32_t reach() const { return seen.size().view * 3 / 5; }

  arena::Observation seen;
  std::optional<std::uint32_t> ticks_left;  // of the running round
};

// The snake must be alive.
inline View view_of(const match::Match& match, engine::Id snake) {
  const match::Round& round = match.round();
  return {arena::observe(match.world(), snake),
          round.is_running() ? std::optional(round.ticks_left()) : std::nullopt};
}

enum class Form : std::uint8_t { kFeatures, kPicture };
inline constexpr auto kForms = std::to_array<std::string_view>({"features", "picture"});

}  // namespace coil::agent
