// Plays a replay of another release with the module that is inside it.
#pragma once

#include <cstdint>
#include <string>
#include <variant>

#include "replay/file.hpp"

namespace coil::cli {

struct ReplayEnd {
  std::uint32_t ticks = 0;  // of the match
  std::uint64_t hash = 0;
};

std::variant<std::string, replay::Fault> unpack_module(engine::Bytes gzipped);
std::variant<ReplayEnd, replay::Fault> play_with_module(std::string_view module,
                                                        std::string_view file, std::size_t parts);

}  // namespace coil::cli
