#include "server/words/names.hpp"

#include <algorithm>
#include <span>
#include <vector>

#include <fmt/core.h>
#include <unicode/uchar.h>
#include <unicode/utf8.h>

#include "protocol/social_messages.hpp"
#include "server/base/refusal.hpp"

namespace coil::server {
namespace {

static_assert(kMaxNameCodePoints * U8_MAX_LENGTH <= match::kMaxNameBytes);
static_assert(kMaxReasonCodePoints * U8_MAX_LENGTH <= protocol::Dismissal::kMaxReasonBytes);

struct Character {
  UChar32 code;  // negative for bytes that are not UTF-8
  std::string_view bytes;
};

std::vector<Character> decode(std::string_view text) {
  std::vector<Character> characters;
  for (std::size_t end = 0; end < text.size();) {
    const std::size_t start = end;
    UChar32 code = 0;
    U8_NEXT(text, end, text.size(), code);  // NOLINT(bugprone-inc-dec-in-conditions)
    characters.push_back({code, text.substr(start, end - start)});
  }
  return characters;
}

bool is_space(const Character& character) {
  return u_isUWhiteSpace(character.code);
}

bool is_invisible(const Character& character) {
  constexpr UChar32 kBlankBraille = 0x2800;
  return is_space(character) || character.code == kBlankBraille ||
         u_hasBinaryProperty(character.code, UCHAR_DEFAULT_IGNORABLE_CODE_POINT);
}

// What breaks a line, or turns the text after it around. Joiners and direction marks stay,
// as emoji and several scripts need them.
bool is_forbidden(const Character& character) {
  const UChar32 code = character.code;
  const bool overrides_direction = (code >= 0x202a && code <= 0x202e) ||  // embeddings, overrides
                                   (code >= 0x2066 && code <= 0x2069);    // isolates
  return code < 0 || overrides_direction ||
         (U_GET_GC_MASK(code) & (U_GC_CC_MASK | U_GC_ZL_MASK | U_GC_ZP_MASK)) != 0;
}

struct ErrorKeys {
  std::string_view subject;
  std::string_view too_long;
  std::string_view invalid;
};

std::string cleaned(std::string_view typed, int max_code_points, const ErrorKeys& keys) {
  const std::variant<std::string, TextError> line = clean_line(typed, max_code_points);
  const TextError* error = std::get_if<TextError>(&line);
  if (error == nullptr) return std::get<std::string>(line);
  if (*error == TextError::kTooLong) {
    throw Refusal(400, keys.too_long,
                  fmt::format("{} may have at most {} characters.", keys.subject, max_code_points));
  }
  throw Refusal(
      400, keys.invalid,
      fmt::format("{} may not hold control characters or direction overrides.", keys.subject));
}

}  // namespace

std::variant<std::string, TextError> clean_line(std::string_view typed, int max_code_points) {
  const std::vector<Character> characters = decode(typed);
  std::span<const Character> line = characters;
  while (!line.empty() && is_space(line.front())) {
    line = line.subspan(1);
  }
  while (!line.empty() && is_space(line.back())) {
    line = line.first(line.size() - 1);
  }
  if (std::ranges::any_of(line, is_forbidden)) return TextError::kInvalid;
  if (std::ssize(line) > max_code_points) return TextError::kTooLong;
  if (std::ranges::all_of(line, is_invisible)) return std::string();
  return std::string(line.front().bytes.begin(), line.back().bytes.end());
}

std::string guest_name(std::string_view typed) {
  return cleaned(typed, kMaxNameCodePoints, {"A name", "name_too_long", "name_invalid"});
}

std::string account_name(std::string_view typed) {
  std::string name = guest_name(typed);
  if (name.empty()) throw Refusal(400, "name_empty", "An account needs a name.");
  return name;
}

std::string line_of_text(std::string_view typed, int max_code_points) {
  return cleaned(typed, max_code_points, {"The text", "text_too_long", "text_invalid"});
}

std::string chat_line(std::string_view typed) {
  std::string text = line_of_text(typed, protocol::kMaxChatCodePoints);
  if (text.empty()) throw bad_request("text must not be empty.");
  return text;
}

}  // namespace coil::server
