// A count with its noun, for the log.
#pragma once

#include <string>
#include <string_view>

#include <fmt/core.h>

namespace coil::server {

// Such as "1 room" or "2 rooms".
inline std::string counted(std::size_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

}  // namespace coil::server
