#include "server/words/blocked_words.hpp"

#include <algorithm>

#include <unicode/uchar.h>
#include <unicode/unistr.h>
#include <unicode/uscript.h>

#include "server/base/text.hpp"
#include "server/words/likeness.hpp"

namespace coil::server {
namespace {

// Two neighbouring characters belong to one word if this is true of both.
bool joins(UChar32 code) {
  UErrorCode status = U_ZERO_ERROR;
  return (U_GET_GC_MASK(code) & (U_GC_L_MASK | U_GC_M_MASK)) != 0 &&
         !uscript_breaksBetweenLetters(uscript_getScript(code, &status));
}

bool is_inside_word(std::string_view text, std::size_t at) {
  if (at == 0 || at == text.size()) return false;
  const auto before = icu::UnicodeString::fromUTF8(text.substr(0, at));
  return joins(before.char32At(before.length() - 1)) &&
         joins(icu::UnicodeString::fromUTF8(text.substr(at)).char32At(0));
}

// Pages show a run of spaces as one.
std::string single_spaced(std::string text) {
  const auto extra = std::ranges::unique(text, [](char a, char b) { return a == ' ' && b == ' '; });
  text.erase(extra.begin(), extra.end());
  return text;
}

}  // namespace

BlockedWords::BlockedWords(std::string_view list) {
  for (const std::string_view item : split(list, ",\r\n")) {
    const std::string entry = single_spaced(folded(item));
    const std::vector<std::string_view> words = split(entry, "*");
    if (words.empty()) continue;
    const std::string word(words.front().begin(), words.back().end());
    entries_.push_back({word, skeleton_of(word), entry.starts_with('*'), entry.ends_with('*')});
  }
}

bool BlockedWords::found_in(std::string_view text) const {
  if (entries_.empty()) return false;
  const auto holds = [](std::string_view whole, std::string_view word, const Entry& entry) {
    for (auto at = whole.find(word); at != std::string_view::npos; at = whole.find(word, at + 1)) {
      if ((entry.open_start || !is_inside_word(whole, at)) &&
          (entry.open_end || !is_inside_word(whole, at + word.size()))) {
        return true;
      }
    }
    return false;
  };
  // Both forms, since in a skeleton a digit after the word would have become a part of it.
  const std::string plain = single_spaced(folded(text));
  const std::string skeleton = skeleton_of(plain);
  return std::ranges::any_of(entries_, [&](const Entry& entry) {
    return holds(plain, entry.folded, entry) || holds(skeleton, entry.skeleton, entry);
  });
}

}  // namespace coil::server
