#include "server/accounts/palette.hpp"

#include <algorithm>
#include <array>
#include <ranges>

#include "arena/orb.hpp"
#include "engine/geometry.hpp"

namespace coil::server {
namespace {

// As in web/src/render/palette.ts, which a test holds them against.
constexpr std::array kRing{0xff4560, 0xff8a3d, 0xffc533, 0xa6e635, 0x2fe08c,
                           0x1fd9d2, 0x38a8ff, 0x7b7dff, 0xb866ff, 0xff5cc8};
constexpr std::array kNeutrals{0xf7f9ff, 0xffefc7, 0xc3cada, 0x8891a8, 0x535b73, 0x23263a,
                               0xe3bf8a, 0xb9804a, 0x7d4f2e, 0x4d3226, 0x8f2140, 0x6f7a2c,
                               0x1c6b48, 0x25429c, 0x5c2d8f, 0xffc4dc};

float channel_of(std::uint32_t rgb, int shift) {
  return static_cast<float>((rgb >> shift) & 0xff);
}

float palette_channel(int colour, int shift) {
  if (colour >= arena::kRingHues) return channel_of(kNeutrals[colour - arena::kRingHues], shift);
  constexpr int kHuesPerStop = arena::kRingHues / kRing.size();
  const int stop = colour / kHuesPerStop;
  return engine::blend(channel_of(kRing[stop], shift),
                       channel_of(kRing[(stop + 1) % kRing.size()], shift),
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
