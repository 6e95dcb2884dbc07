// Names that look alike, and words that are blocked.
#include <algorithm>

#include <gtest/gtest.h>

#include "server/words/blocked_words.hpp"
#include "server/words/likeness.hpp"

namespace coil::server {
namespace {

bool look_alike(std::string_view one, std::string_view other) {
  const auto likenesses = likenesses_of(one);
  return std::ranges::find_first_of(likenesses, likenesses_of(other)) != likenesses.end();
}

TEST(Likenesses, JoinNamesThatCouldPassForEachOther) {
  for (const auto& [one, other] : std::initializer_list<std::pair<const char*, const char*>>{
           {"Alice", "ALICE"},
           {"ALICE", "AIice"},
           {"Bob", "\u0412\u043eb"},
           {"Bob", "B0B"},
           {"Straße", "STRASSE"},
           {"Σίσυφος", "ΣΊΣΥΦΟΣ"},
           {"Ren\u00e9", "Rene\u0301"},
           {"Tom", "Torn"},
           {"Ada", "Ada ✔\ufe0f"},
           {"Ann Lee", "Ann\u00a0 Lee\u2800"},
           {"Ada", "𝐀𝐝𝐚\ufe0f"}}) {
    EXPECT_TRUE(look_alike(one, other)) << one << ' ' << other;
  }
}

TEST(Likenesses, KeepOtherNamesApart) {
  const std::array names{"Ali", "All", "Rene", "René", "蛇", "龍", "🐍", "🐉", "ثعبان", "Иван"};
  for (const char* one : names) {
    for (const char* other : names) {
      EXPECT_EQ(look_alike(one, other), one == other) << one << ' ' << other;
    }
  }
}

TEST(BlockedWordLists, FindWholeWordsThroughDisguises) {
  const BlockedWords words("Ass, bad  phrase\r\n\r\n toad* ,*mud*,笨蛋,*");
  for (const char* text :
       {"ass", "you ASS!", "ass1", "x_ass", "\u0430ss", "a\u200bss", "ａｓｓ", "a bad   phrase",
        "toadstool", "t0ad", "Bermuda", "你是笨蛋吗", "蛇ass蛇"}) {
    EXPECT_TRUE(words.found_in(text)) << text;
  }
  for (const char* text : {"", "class", "assist", "bad", "tiptoad", "蛋"}) {
    EXPECT_FALSE(words.found_in(text)) << text;
  }
}

}  // namespace
}  // namespace coil::server
