// Asking the real server for a seat.
#include "tests/peer/player.hpp"
#include "tests/server/running_server.hpp"

namespace coil::server {
namespace {

using Joining = RunningServer;
using peer::join_call;
using testing::MatchesRegex;

TEST_F(Joining, GivesARelativeSocketAFreshTokenAndTheCleanedName) {
  start();
  const peer::Reply seat = fetch(join_call(R"( \"蛇\" )"));
  EXPECT_EQ(seat.json("socket"), "ws/" + seat.json("room"));
  EXPECT_EQ(seat.json("name"), "\"蛇\"");
  EXPECT_THAT(seat.json("token"), MatchesRegex("[0-9a-f]{32}"));
  const peer::Reply unnamed = fetch({"POST", "/api/join", {}, "{}"});
  EXPECT_EQ(unnamed.json("name"), "");
  EXPECT_NE(unnamed.json("token"), seat.json("token"));
}

TEST_F(Joining, GivesAGuestOneLastingIdentity) {
  start();
  const std::string cookie = fetch(join_call("Ada")).headers["Set-Cookie"];
  EXPECT_THAT(cookie, MatchesRegex("coil_guest=[0-9a-f]{32}; Path=/; .*HttpOnly; SameSite=Lax"));
  const auto gets_new_cookie = [&](const std::string& sent) {
    return fetch(join_call("Ada", {{"Cookie", sent}})).headers.contains("Set-Cookie");
  };
  EXPECT_FALSE(gets_new_cookie("a=b; " + cookie.substr(0, cookie.find(';'))));
  EXPECT_TRUE(gets_new_cookie("coil_guest=made-up"));
}

TEST_F(Joining, SaysWhatIsWrongWithARequest) {
  start();
  EXPECT_EQ(fetch(join_call(std::string(25, 'a'))).json("error"), "name_too_long");
  EXPECT_EQ(fetch(join_call(R"(a\u0000b)")).json("error"), "name_invalid");
  for (const std::string& body :
       std::vector<std::string>{"", "[]", "{", R"({"name": 5})", R"({"room": 5})",
                                R"({"watch": "yes"})", std::string(4000, '[')}) {
    EXPECT_EQ(fetch({"POST", "/api/join", {}, body}).json("error"), "bad_request") << body;
  }
}

TEST_F(Joining, GivesTheSnakeTheSkinThatWasAskedFor) {
  start();
  peer::Player player(port,
                      fetch({"POST",
                             "/api/join",
                             {},
                             R"({"skin": {"head": 255, "body": [0, 240, 7], "trail": "fire"}})"}));
  ASSERT_TRUE(player.play_until_alive());
  EXPECT_EQ(player.snake()->profile.skin, (match::Skin{255, {0, 240, 7}, 3}));
}

TEST_F(Joining, SaysWhatIsWrongWithASkin) {
  start();
  const std::map<std::string, std::string> causes = {
      {R"("red")", "skin must be an object"},
      {R"({"body": [1]})", "skin.head"},
      {R"({"head": 256, "body": [1]})", "skin.head must be a whole number from 0 to 255"},
      {R"({"head": 1.5, "body": [1]})", "skin.head"},
      {R"({"head": 1, "body": 1})", "skin.body"},
      {R"({"head": 1, "body": []})", "1 to 8 colours"},
      {R"({"head": 1, "body": [1, 2, 3, 4, 5, 6, 7, 8, 9]})", "1 to 8 colours"},
      {R"({"head": 1, "body": [1, -1]})", "colour of skin.body"},
      {R"({"head": 1, "body": [1], "trail": "lava"})", "skin.trail must be one of none, sparkle"},
  };
  for (const auto& [skin, cause] : causes) {
    const peer::Reply refusal = fetch({"POST", "/api/join", {}, R"({"skin": )" + skin + '}'});
    EXPECT_EQ(refusal.json("error"), "skin_invalid") << skin;
    EXPECT_THAT(refusal.json("message"), testing::HasSubstr(cause)) << skin;
  }
}

TEST_F(Joining, OffersTheTeleportOnlyWithTheDebugSetting) {
  for (const bool debug : {false, true}) {
    debug ? start({{"debug", "true"}}) : start();
    peer::Player player(port, "Ada");
    ASSERT_TRUE(player.play_until_alive());
    EXPECT_EQ(player.seating->debug, debug);
  }
}

TEST_F(Joining, IsLimitedForEachPlayerBehindAProxy) {
  start({{"limits.joins_per_minute", "1"}, {"trusted_proxies", "127.0.0.1"}});
  EXPECT_EQ(fetch(join_call("Ada", {{"X-Forwarded-For", "192.0.2.1"}})).status, 200);
  EXPECT_EQ(fetch(join_call("Ada", {{"X-Forwarded-For", "192.0.2.1"}})).status, 429);
  EXPECT_EQ(fetch(join_call("Bo", {{"X-Forwarded-For", "192.0.2.2"}})).status, 200);
}

TEST_F(Joining, IsRefusedToAnAddressWithTooManySeatsWhichItCanStillResume) {
  start({{"limits.players_per_address", "1"}});
  const peer::Reply seat = fetch(join_call("Ada"));
  EXPECT_EQ(fetch(join_call("Bo")).json("error"), "too_many_requests");
  EXPECT_EQ(peer::Connection(port, "127.0.0.2").fetch(join_call("Bo")).status, 200);

  peer::Player old_link(port, seat);
  ASSERT_TRUE(old_link.play_until_alive());
  EXPECT_TRUE(peer::Player(port, seat).play_until_alive());
}

TEST_F(Joining, SocketsAreLimitedInRateToo) {
  start({{"limits.joins_per_minute", "1"}});
  for (int i = 0; i < 4; ++i) {
    EXPECT_EQ(fetch(peer::upgrade_call("/ws/any")).status, 101);
  }
  EXPECT_EQ(fetch(peer::upgrade_call("/ws/any")).status, 429);
}

TEST_F(Joining, AWholeClassCanAskAtOnceForTheSeatsOfASmallRoom) {
  start({{"room.seats", "30"}, {"limits.rooms", "1"}});
  for (int i = 0; i < 30; ++i) {
    EXPECT_EQ(fetch(join_call("Ada")).status, 200);
  }
}

}  // namespace
}  // namespace coil::server
