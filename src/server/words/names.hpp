// Decides which names, and which lines of chat, players may have.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <variant>

#include "match/profile.hpp"
#include "protocol/api_constants.hpp"

namespace coil::server {

using match::kMaxNameCodePoints;
using protocol::kMaxReasonCodePoints;

enum class TextError : std::uint8_t { kTooLong, kInvalid };

// The line as typed, in any script, without the space around it. One with nothing to see is empty.
std::variant<std::string, TextError> clean_line(std::string_view typed, int max_code_points);

// These return the cleaned text, or throw a Refusal. An account's name may not be empty.
std::string guest_name(std::string_view typed);
std::string account_name(std::string_view typed);
std::string line_of_text(std::string_view typed, int max_code_points);
// A chat message or an announcement. Throws a Refusal, also for an empty one.
std::string chat_line(std::string_view typed);

}  // namespace coil::server
