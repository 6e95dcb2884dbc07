#include "server/api/names.hpp"

#include <algorithm>
#include <span>
#include <vector>

#include <unicode/uchar.h>
#include <unicode/utf8.h>

#include "protocol/profile.hpp"

namespace coil::server {
namespace {

static_assert(kMaxNameCodePoints * U8_MAX_LENGTH <= protocol::kMaxNameBytes);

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
  return is_space(character) ||
         u_hasBinaryProperty(character.code, UCHAR_DEFAULT_IGNORABLE_CODE_POINT);
}

// What breaks a line, or turns the text after the name around. Joiners and direction marks stay,
// as emoji and several scripts need them.
bool is_forbidden(const Character& character) {
  const UChar32 code = character.code;
  const bool overrides_direction = (code >= 0x202a && code <= 0x202e) ||  // embeddings, overrides
                                   (code >= 0x2066 && code <= 0x2069);    // isolates
  return code < 0 || overrides_direction ||
         (U_GET_GC_MASK(code) & (U_GC_CC_MASK | U_GC_ZL_MASK | U_GC_ZP_MASK)) != 0;
}

}  // namespace

std::variant<std::string, NameError> clean_name(std::string_view typed) {
  const std::vector<Character> characters = decode(typed);
  std::span<const Character> name = characters;
  while (!name.empty() && is_space(name.front())) {
    name = name.subspan(1);
  }
  while (!name.empty() && is_space(name.back())) {
    name = name.first(name.size() - 1);
  }
  if (std::ranges::any_of(name, is_forbidden)) return NameError::kInvalid;
  if (name.size() > kMaxNameCodePoints) return NameError::kTooLong;
  if (std::ranges::all_of(name, is_invisible)) return std::string();
  return std::string(name.front().bytes.begin(), name.back().bytes.end());
}

}  // namespace coil::server
