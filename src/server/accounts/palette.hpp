// The colour of the page's palette that is nearest to any other.
#pragma once

#include <cstdint>

namespace coil::server {

std::uint8_t nearest_colour(std::uint32_t rgb);

}  // namespace coil::server
