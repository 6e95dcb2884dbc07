#include "server/accounts/lenient_json.hpp"

#include <algorithm>
#include <array>
#include <charconv>

#include <unicode/utf16.h>

namespace coil::server {
namespace {

constexpr int kMaxJsonDepth = 16;
constexpr std::size_t kEscapeBytes = std::size("\\u0000") - 1;
constexpr std::array<std::string_view, 3> kNonNumbers{"NaN", "Infinity", "-Infinity"};

// The UTF-16 unit of the \u escape at `place`, or 0.
unsigned escaped_unit(std::string_view text, std::size_t place) {
  const std::string_view escape = text.substr(place, kEscapeBytes);
  unsigned unit = 0;
  if (escape.starts_with("\\u")) std::from_chars(escape.begin() + 2, escape.end(), unit, 16);
  return unit;
}

// The length of the string, comment, non-number or single character with which `json` starts.
std::size_t json_token_bytes(std::string_view json) {
  const auto through = [&](std::string_view end) {
    const std::size_t found = json.find(end, 2);
    return found == std::string_view::npos ? json.size() : found + end.size();
  };
  if (json.starts_with("//")) return through("\n");
  if (json.starts_with("/*")) return through("*/");
  for (const std::string_view word : kNonNumbers) {
    if (json.starts_with(word)) return word.size();
  }
  if (json[0] != '"') return 1;
  std::size_t end = 1;
  while (end < json.size() && json[end] != '"') {
    end += json[end] == '\\' ? 2 : 1;
  }
  return std::min(end + 1, json.size());
}

void append_json_string(std::string& out, std::string_view token) {
  for (std::size_t place = 0, bytes = 0; place < token.size(); place += bytes) {
    bytes = token[place] == '\\' ? 2 : 1;
    if (const unsigned unit = escaped_unit(token, place); U16_IS_SURROGATE(unit)) {
      if (U16_IS_LEAD(unit) && U16_IS_TRAIL(escaped_unit(token, place + kEscapeBytes))) {
        bytes = 2 * kEscapeBytes;
      } else {
        out += '\\';
      }
    }
    out += token.substr(place, bytes);
  }
}

}  // namespace

std::string to_strict_json(std::string_view json) {
  std::string out;
  out.reserve(json.size());
  for (int depth = 0; !json.empty();) {
    const std::string_view token = json.substr(0, json_token_bytes(json));
    json.remove_prefix(token.size());
    if ((token == "{" || token == "[") && ++depth == kMaxJsonDepth + 1) out += "null";
    if (depth > kMaxJsonDepth) {
      out.append(std::ranges::count(token, '\n'), '\n');
    } else if (token[0] == '"') {
      append_json_string(out, token);
    } else {
      out += std::ranges::count(kNonNumbers, token) > 0 ? "null" : token;
    }
    if (token == "}" || token == "]") --depth;
  }
  return out;
}

bool has_lone_surrogate(std::string_view text) {
  for (std::size_t place = 0; place < text.size(); ++place) {
    if (U16_IS_SURROGATE(escaped_unit(text, place))) return true;
  }
  return false;
}

}  // namespace coil::server
