// Rewrites the JSON that other programs write but Boost.JSON refuses, so that it can be parsed.
#pragma once

#include <string>
#include <string_view>

namespace coil::server {

// NaN, Infinity and what is nested more than 16 deep become null. The escape of a lone surrogate,
// such as \ud83d, becomes those six characters as text. Line numbers stay as they were.
std::string to_strict_json(std::string_view json);

// Whether a parsed string holds such a lone surrogate.
bool has_lone_surrogate(std::string_view text);

}  // namespace coil::server
