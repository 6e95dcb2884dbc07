// A view as a small picture, with the head at its centre and facing up.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "agent/view.hpp"

namespace coil::agent {

inline constexpr int kPictureSize = 48;

enum class Channel : std::uint8_t { kFood, kOpponents, kOwnSide, kOutside, kGoal, kPowerUps };
inline constexpr auto kChannels = std::to_array<std::string_view>(
    {"food", "opponents", "own_side", "outside", "goal", "power_ups"});

// Row by row, from the top.
using Plane = std::array<std::uint8_t, std::size_t{kPictureSize} * kPictureSize>;
// By Channel. It is all 0 for an agent that has no snake.
using Picture = std::array<Plane, kChannels.size()>;

// The result does not depend on the order in which the view reports things.
void write_picture(const View& view, Picture& picture);

}  // namespace coil::agent
