#include "server/base/text.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <unicode/unistr.h>

namespace coil::server {

std::string_view trimmed(std::string_view text) {
  constexpr std::string_view kSpace = " \t\r\n";
  text.remove_prefix(std::min(text.find_first_not_of(kSpace), text.size()));
  return text.substr(0, text.find_last_not_of(kSpace) + 1);
}

std::string lower_case(std::string_view text) {
  std::string lower(text);
  for (char& letter : lower) {
    if (letter >= 'A' && letter <= 'Z') letter += 'a' - 'A';
  }
  return lower;
}

std::vector<std::string_view> split(std::string_view list, std::string_view separators) {
  std::vector<std::string_view> items;
  for (std::size_t start = 0; start < list.size();) {
    const std::size_t end = std::min(list.find_first_of(separators, start), list.size());
    const std::string_view item = trimmed(list.substr(start, end - start));
    if (!item.empty()) items.push_back(item);
    start = end + 1;
  }
  return items;
}

bool is_one_line(std::string_view text, int max_characters) {
  const icu::UnicodeString wide = icu::UnicodeString::fromUTF8(text);
  std::string again;
  return wide.toUTF8String(again) == text && wide.countChar32() <= max_characters &&
         std::ranges::none_of(text, [](unsigned char byte) { return std::iscntrl(byte) != 0; });
}

std::string in_quotes(std::string_view text) {
  constexpr std::size_t kMaxBytes = 200;
  // fmt 9 aborts when asked to escape bytes that are not UTF-8, so ICU replaces those first.
  std::string valid;
  icu::UnicodeString::fromUTF8(text.substr(0, kMaxBytes)).toUTF8String(valid);
  return fmt::format("{:?}{}", valid, text.size() > kMaxBytes ? "..." : "");
}

}  // namespace coil::server
