// When two texts are the same but for case, or could be mistaken for each other.
#pragma once

#include <array>
#include <string>
#include <string_view>

namespace coil::server {

// Without case, width, or invisible characters. Unicode never changes this for a known character.
std::string folded(std::string_view text);
// Folded, and with each character replaced by the one that stands for all that look like it.
std::string skeleton_of(std::string_view text);

// Two names look alike if they share one of these. One is not enough, since a capital I passes for
// an l, but is also the capital of i.
std::array<std::string, 2> likenesses_of(std::string_view name);
// Changes when the likenesses may have.
std::string likeness_version();

}  // namespace coil::server
