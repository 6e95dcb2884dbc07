// Which names are allowed, and how they are shown.
#include "server/words/names.hpp"

#include <algorithm>

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "server/base/text.hpp"

namespace coil::server {
namespace {

using Cleaned = std::variant<std::string, TextError>;

Cleaned clean_name(std::string_view typed) {
  return clean_line(typed, kMaxNameCodePoints);
}

TEST(Names, InAnyScriptAreKeptAsTyped) {
  for (const char* name : {"Ada  L.", "贪吃蛇", "ثعبان\u200f", "می\u200cروم", "e\u0301",
                           "👩\u200d👩\u200d👧", "<b>\"hi\"</b> {}"}) {
    EXPECT_EQ(clean_name(name), Cleaned(name));
  }
}

TEST(Names, LoseTheSpaceAroundThem) {
  EXPECT_EQ(clean_name("\t\u3000Ada\u00a0\r\n"), Cleaned("Ada"));
}

TEST(Names, WithNothingToSeeAreEmpty) {
  for (const char* name : {"", "  ", "\u200b \u3164"}) {
    EXPECT_EQ(clean_name(name), Cleaned(""));
  }
}

TEST(Names, AreMeasuredInCodePoints) {
  std::string name;
  for (int i = 0; i < kMaxNameCodePoints; ++i) {
    name += "🐍";
  }
  EXPECT_EQ(clean_name(name + " "), Cleaned(name));
  EXPECT_EQ(clean_name(name + "s"), Cleaned(TextError::kTooLong));
}

TEST(Names, CannotBreakALineOrTurnItAround) {
  for (const char* inside : {"\n", "\x1b", "\x7f", "\u0085", "\u2028", "\u202e\u202c",
                             "\u2067\u2069", "\xff", "\xed\xa0\x80"}) {
    EXPECT_EQ(clean_name(std::string("a") + inside + "z"), Cleaned(TextError::kInvalid))
        << in_quotes(inside);
  }
}

TEST(Logs, ShowUsersTextOnOneLineWithNoTerminalCodes) {
  EXPECT_EQ(in_quotes("蛇\n\x1b[2J\""), R"("蛇\n\x1b[2J\"")");
  EXPECT_LT(in_quotes(std::string(5000, 'a')).size(), 300);
}

RC_GTEST_PROP(Logs, GetNoControlCharacterFromAnyBytes, (const std::vector<char>& bytes)) {
  const std::string logged = in_quotes({bytes.data(), bytes.size()});
  RC_ASSERT(std::ranges::none_of(logged, [](unsigned char byte) { return byte < ' '; }));
}

}  // namespace
}  // namespace coil::server
