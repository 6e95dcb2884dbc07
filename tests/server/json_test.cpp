#include <gmock/gmock.h>

#include "server/cluster/messages.hpp"

namespace coil::server {
namespace {

struct TwoOfThree {
  int first = 0;
  std::optional<int> second;
  std::optional<int> third;
};
BOOST_DESCRIBE_STRUCT(TwoOfThree, (), (first, second))

struct WithoutItsMiddle {
  int first = 0;
  std::string second;
  int third = 0;
};
BOOST_DESCRIBE_STRUCT(WithoutItsMiddle, (), (first, third))

template <class Struct>
constexpr bool kFullyDescribed = lists_every_member<Struct>(
    boost::describe::describe_members<Struct, boost::describe::mod_public>());

static_assert(kFullyDescribed<NodeEntry> && kFullyDescribed<PresenceQuery>);
static_assert(!kFullyDescribed<TwoOfThree> && !kFullyDescribed<WithoutItsMiddle>);

template <class Value>
Value from_json_text(std::string_view text) {
  return from_json<Value>(parse_json(text));
}

TEST(JsonConversion, KeepsTheDefaultOfAMissingMemberAndIgnoresAnUnknownOne) {
  const auto entry = from_json_text<NodeEntry>(
      R"({"name": "a", "mood": 3, "rooms": [{"code": "b", "private": true, "mode": {}}]})");
  EXPECT_EQ(entry, (NodeEntry{.name = "a", .rooms = {{.code = "b", .is_private = true}}}));
  EXPECT_TRUE(entry.has_space);
}

TEST(JsonConversion, KeepsAStringOfAnyBytes) {
  Announced message;
  for (int byte = 0; byte < 256; ++byte) {
    message.text += static_cast<char>(byte);
  }
  EXPECT_EQ(from_json_text<Announced>(json_text(to_json(message))).text, message.text);
}

TEST(JsonConversion, KeepsBytesOfAnyLength) {
  for (std::vector<std::uint8_t> bytes; bytes.size() < 8; bytes.push_back(0xFB)) {
    EXPECT_EQ(from_json<std::vector<std::uint8_t>>(to_json(bytes)), bytes);
  }
}

TEST(JsonConversion, NamesTheMemberThatItCannotRead) {
  const auto expect_error = [](std::string_view text, const std::string& start) {
    EXPECT_THAT([&] { from_json_text<room::SavedRoom>(text); },
                testing::ThrowsMessage<std::exception>(testing::StartsWith(start)));
  };
  expect_error(R"({"snapshot": "?"})", "snapshot: not base64");
  expect_error(R"({"last_member": -1})", "last_member: ");
  expect_error(R"({"summary": {"phase": 256}})", "summary: phase: ");
  expect_error(R"({"seats": [{"guest": {"token": 7}}]})", "seats: guest: token: ");
  EXPECT_FALSE(try_from_json<Person>(parse_json(R"({"address": "nowhere"})")));
  EXPECT_FALSE(try_from_json<Person>(nullptr));
}

// If this fails after a member was renamed, rooms that are already saved would lose that member.
TEST(JsonConversion, KeepsEveryNameAndValueOfASavedRoom) {
  const Json stored = parse_json(R"({
    "seats": [{
      "guest": {
        "token": "t",
        "profile": {"name": "Zoë", "skin": {"head": 1, "body": "AgM=", "trail": 4,
                                          "markings": 1, "eyes": 2, "hat": 3, "burst": 5},
                    "bot": true, "account": true, "team": 1},
        "identity": "i", "owner": true, "watching": true, "admin": true, "ghost": true,
        "account": 5, "tally": {"kills": 6, "deaths": 7}, "projector": true},
      "member": 8,
      "life": {"id": 18446744073709551615, "people_killed": 9, "off_the_record": true},
      "claimed": true, "wants_snake": true, "stands_in": true, "frozen_by_admin": true,
      "awaited": true, "pending": true, "ready": true,
      "death_notice": {
        "cause": 2, "killer": {"name": "K", "colour": 10, "bot": true, "account": true, "team": 2},
        "mass": 11, "kills": 12, "seconds": 13, "killer_member": 14}}],
    "last_member": 15,
    "access": {
      "kicked": [{"browser": 16, "account": 17}],
      "kicked_by_stand_ins": [{"browser": 18, "account": 19}],
      "dismissed": [{"token": "d", "reason": 4012, "note": {"reason": "r", "until": 20}}],
      "has_had_owner": true,
      "admitted": [{"browser": 29, "account": 30}],
      "co_hosts": [{"browser": 31, "account": 32}]},
    "summary": {
      "players": [{
        "id": 8, "identity": {"browser": 21, "account": 5},
        "profile": {"name": "Zoë", "skin": {"head": 1, "body": "AgM=", "trail": 4,
                                          "markings": 1, "eyes": 2, "hat": 3, "burst": 5},
                    "bot": false, "account": true, "team": 1},
        "score": {"kills": 22, "best_mass": 23, "points": 33, "deaths": 34, "team": 1, "place": 35,
                  "series_points": 36},
        "life": {"mass": 24, "peak_mass": 25, "kills": 26, "seconds": 27, "frozen": true},
        "bot": 2, "team": 1, "team_is_fixed": true}],
      "departed": [], "results": [], "standings": [],
      "phase": 1, "phase_ms_left": 28, "phase_ms_gone": 37, "paused": true,
      "mode": "hill", "teams": 2, "team_points": [38, 39], "winning_team": 2,
      "series": {"number": 40, "round": 41, "rounds": 42, "round_seconds": 43, "break_seconds": 44}},
    "snapshot": "AP8Q"})");
  const auto saved = from_json<room::SavedRoom>(stored);
  EXPECT_EQ(saved.snapshot, (match::Snapshot{0x00, 0xFF, 0x10}));
  EXPECT_EQ(to_json(saved), stored);
}

}  // namespace
}  // namespace coil::server
