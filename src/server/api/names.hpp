// Decides which names players may have.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <variant>

namespace coil::server {

inline constexpr int kMaxNameCodePoints = 24;

enum class NameError : std::uint8_t { kTooLong, kInvalid };

// The name as typed, in any script, without the space around it. One with nothing to see is empty.
std::variant<std::string, NameError> clean_name(std::string_view typed);

}  // namespace coil::server
