// The 256 colours of skins and orbs, as 0xRRGGBB.
#pragma once

#include <array>

namespace coil::match {

// The first arena::kRingHues colours blend evenly from each of these to the next. They are about
// equally bright on the dark floor, which the colours of a plain HSV wheel are not.
inline constexpr std::array kPaletteRing{0xff4560, 0xff8a3d, 0xffc533, 0xa6e635, 0x2fe08c,
                                         0x1fd9d2, 0x38a8ff, 0x7b7dff, 0xb866ff, 0xff5cc8};

// The colours after the ring.
inline constexpr std::array kPaletteNeutrals{
    0xf7f9ff, 0xffefc7, 0xc3cada, 0x8891a8, 0x535b73, 0x23263a, 0xe3bf8a, 0xb9804a,
    0x7d4f2e, 0x4d3226, 0x8f2140, 0x6f7a2c, 0x1c6b48, 0x25429c, 0x5c2d8f, 0xffc4dc};

}  // namespace coil::match
