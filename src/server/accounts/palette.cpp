#include "server/accounts/palette.hpp"

#include <algorithm>
#include <ranges>

#include "arena/orb.hpp"
#include "engine/geometry.hpp"
#include "match/palette.hpp"

namespace coil::server {
namespace {

float channel_of(std::uint32_t rgb, int shift) {
  return static_cast<float>((rgb >> shift) & 0xff);
}

float palette_channel(int colour, int shift) {
  if (colour >= arena::kRingHues)
    return channel_of(match::kPaletteNeutrals[colour - arena::kRingHues], shift);
  constexpr int kHuesPerStop = arena::kRingHues / match::kPaletteRing.size();
  const int stop = colour / kHuesPerStop;
  return engine::blend(
      channel_of(match::kPaletteRing[stop], shift),
      channel_of(match::kPaletteRing[(stop + 1) % match::kPaletteRing.size()], shift),
      static_cast<float>(colour % kHuesPerStop) / kHuesPerStop);
}

}  // namespace

// A difference in brightness counts for less than one in hue, so that pure green stays green.
std::uint8_t nearest_colour(std::uint32_t rgb) {
  const auto distance = [&](int colour) {
    const float red = palette_channel(colour, 16) - channel_of(rgb, 16);
    const float green = palette_channel(colour, 8) - channel_of(rgb, 8);
    const float blue = palette_channel(colour, 0) - channel_of(rgb, 0);
    const float sum = red + green + blue;
    return red * red + green * green + blue * blue - 0.25F * sum * sum;
  };
  return std::ranges::min(std::views::iota(0, UINT8_MAX + 1), {}, distance);
}

}  // namespace coil::server
