// Creating a private room, and who gets into it as what.
#include "server/rooms/rooms.hpp"
#include "tests/peer/player.hpp"
#include "tests/server/measured_server.hpp"

namespace coil::server {
namespace {

using peer::create_room_call;
using peer::join_room_call;
using testing::HasSubstr;

class PrivateRooms : public MeasuredServer {
 protected:
  static constexpr const char* kDuel = R"({"seats": 2, "bots": 0})";
  static constexpr const char* kWatch = R"("watch": true)";

  void create(const std::string& plan) {
    const peer::Reply created = fetch(create_room_call(plan));
    code = created.json("room");
    as_owner = R"("owner_key": ")" + created.json("owner_key") + '"';
  }

  peer::Reply join(const std::string& more = "", const peer::Headers& headers = {}) const {
    return fetch(join_room_call(code, more, headers));
  }

  static peer::Headers cookie_of(const peer::Reply& reply) {
    const std::string& cookie = reply.headers.at("Set-Cookie");
    return {{"Cookie", cookie.substr(0, cookie.find(';'))}};
  }

  std::string code;
  std::string as_owner;
};

TEST_F(PrivateRooms, AreFoundByTheirCodeInAnyCaseAndInNoOtherWay) {
  start();
  create(R"({"seats": 5})");
  EXPECT_THAT(code, testing::MatchesRegex("[b-df-hjkmnp-tvwxz2-9]{7}"));
  std::string shouted = code;
  std::ranges::transform(code, shouted.begin(), [](char letter) { return std::toupper(letter); });
  EXPECT_EQ(fetch(join_room_call(' ' + shouted + ' ')).json("room"), code);
  const peer::Reply found = get("/api/rooms/" + shouted);
  EXPECT_EQ(found.json("people") + found.json("seats") + found.json("private"), "15true");
  EXPECT_EQ(found.json("socket"), "ws/" + code);
  EXPECT_THAT(found.body, testing::Not(testing::HasSubstr("_key")));

  EXPECT_THAT(get("/api/rooms").json("rooms"), testing::Not(HasSubstr(code)));
  EXPECT_NE(fetch(peer::join_call("Ada")).json("room"), code);
  EXPECT_EQ(get("/api/rooms/nowhere").status, 404);
  EXPECT_EQ(fetch(join_room_call("nowhere")).json("error"), "room_not_found");
}

TEST_F(PrivateRooms, SayWhatIsWrongWithAPlan) {
  start();
  const std::map<std::string, std::string> causes = {
      {"", "must be a JSON object"},
      {R"({"seats": 1})", "seats must be a whole number from 2 to 50"},
      {R"({"seats": 51})", "seats"},
      {R"({"bots": 31})", "bots must be a whole number from 0 to 30"},
      {R"({"bots": "3"})", "bots"},
      {R"({"level": "brutal"})", "level must be one of easy, medium, hard, mixed"},
  };
  for (const auto& [plan, cause] : causes) {
    const peer::Reply refusal = fetch(create_room_call(plan));
    EXPECT_EQ(refusal.json("error"), "bad_request") << plan;
    EXPECT_THAT(refusal.json("message"), HasSubstr(cause)) << plan;
  }
  EXPECT_EQ(fetch(create_room_call("{}", {{"Origin", "https://other.example"}})).status, 403);
}

TEST_F(PrivateRooms, KeepTheBotsThatWereAskedForHoweverManyPeoplePlay) {
  start_with_metrics({{"room.bots", "20"}});
  create(R"({"seats": 2, "bots": 3})");
  peer::Player first(port, join());
  peer::Player second(port, join());
  ASSERT_TRUE(second.play_until_alive());
  EXPECT_TRUE(
      first.play_until([&] { return metric("coil_players") == 2 && metric("coil_bots") == 3; }));
}

// No message tells a player of a bot's level, so this stops short of the socket.
TEST(BotLevels, AreNamedInTheirOwnOrder) {
  using enum match::BotMix;
  const std::map<std::string, match::BotMix> levels = {
      {"easy", kEasy}, {"medium", kMedium}, {"hard", kHard}, {"mixed", kMixed}};
  for (const auto& [name, mix] : levels) {
    EXPECT_EQ(HostConfig({.flags = {{"room.bot_level", name}}}).without_edits().room.bot_mix, mix);
  }
}

TEST_F(PrivateRooms, WhenFullStillTakeSpectators) {
  start();
  create(kDuel);
  peer::Player player(port, join(R"("name": "Ada")"));
  ASSERT_TRUE(player.play_until_alive());
  EXPECT_EQ(join().status, 200);
  EXPECT_EQ(join().json("error"), "room_full");

  peer::Player watcher(port, join(kWatch));
  EXPECT_TRUE(watcher.play_until([&] { return player.play_frame() && watcher.sees("Ada"); }));
  EXPECT_EQ(watcher.snake(), nullptr);
  EXPECT_EQ(get("/api/rooms/" + code).json("people"), "2");
}

TEST_F(PrivateRooms, SpectatorsCannotTakeThePlayersSeats) {
  start();
  create(kDuel);
  for (int i = 0; i < kPrivateWatchingSeats; ++i) {
    EXPECT_EQ(join(kWatch).status, 200);
  }
  EXPECT_EQ(join(kWatch).json("error"), "room_full");
  EXPECT_EQ(join().status, 200);
  EXPECT_EQ(join().status, 200);
}

TEST_F(PrivateRooms, OnlyTheirOwnKeyMakesAnOwner) {
  start();
  create("{}");
  const std::string as_other_owner = as_owner;
  create("{}");
  const auto is_owner = [&](const peer::Reply& seat) {
    peer::Player player(port, seat);
    EXPECT_TRUE(player.play_until_alive());
    return player.is_owner();
  };
  EXPECT_TRUE(is_owner(join(as_owner)));
  EXPECT_FALSE(is_owner(join(as_other_owner)));
  EXPECT_FALSE(is_owner(join()));
  // A public room has no key, and no key does not match that.
  EXPECT_FALSE(is_owner(fetch({"POST", "/api/join", {}, R"({"owner_key": ""})"})));
}

TEST_F(PrivateRooms, AKickLastsForThatGuestAndThatRoomOnly) {
  start();
  create(kDuel);
  peer::Player owner(port, join(as_owner));
  const peer::Reply first_visit = join();
  peer::Player guest(port, first_visit);
  ASSERT_TRUE(guest.play_until_alive());
  ASSERT_TRUE(owner.play_until([&] { return owner.party.members.size() == 2; }));

  owner.kick(guest.seating->member);
  EXPECT_EQ(guest.connection.wait_for_close(), "4008 kicked");
  EXPECT_EQ(join("", cookie_of(first_visit)).json("error"), "kicked");
  EXPECT_EQ(join(kWatch, cookie_of(first_visit)).json("error"), "kicked");
  EXPECT_EQ(join().status, 200);
  EXPECT_EQ(fetch(peer::join_call("Ada", cookie_of(first_visit))).status, 200);
}

TEST_F(PrivateRooms, AnInviteLeadsBackAfterADeathAndAReloadEvenIfTheRoomIsFull) {
  start({{"arena.shield_seconds", "0"}});
  create(kDuel);
  const peer::Reply first_visit = join(as_owner);
  EXPECT_EQ(join().status, 200);
  {
    peer::Player player(port, first_visit);
    ASSERT_TRUE(player.play_until_alive());
    player.circles = false;
    ASSERT_TRUE(player.play_until([&] { return player.snake() == nullptr; }));
  }
  const peer::Reply reload = join(as_owner, cookie_of(first_visit));
  EXPECT_EQ(reload.json("room"), code);
  EXPECT_EQ(join().json("error"), "room_full");

  peer::Player player(port, reload);
  ASSERT_TRUE(player.play_until_alive());
  EXPECT_TRUE(player.is_owner());
}

TEST_F(PrivateRooms, LetTheirOwnerInToWatchWhenEverySeatIsTaken) {
  start();
  create(kDuel);
  for (int i = 0; i < 2 + kPrivateWatchingSeats; ++i) {
    ASSERT_EQ(join(i < 2 ? "" : kWatch).status, 200);
  }
  peer::Player owner(port, join(as_owner));
  ASSERT_TRUE(owner.play_until([&] { return owner.seating.has_value(); }));
  EXPECT_TRUE(owner.is_owner());
  EXPECT_EQ(get("/api/rooms/" + code).json("people"), "2");
}

TEST_F(PrivateRooms, CloseWhenEmptyButNeverUnderAHeldSeat) {
  start_with_metrics({{"limits.empty_private_seconds", "3"}});
  create(kDuel);
  const std::string held = code;
  const peer::Reply seat = join();
  create(kDuel);
  ASSERT_TRUE(comes_true([&] { return metric("coil_rooms") == 3; }));

  ASSERT_TRUE(comes_true([&] { return metric("coil_rooms") == 2; }));
  EXPECT_EQ(join().json("error"), "room_not_found");
  EXPECT_EQ(get("/api/rooms/" + held).status, 200);
  EXPECT_TRUE(peer::Player(port, seat).play_until_alive());
}

TEST_F(PrivateRooms, OutlastTheirOwnersAbsence) {
  start_with_metrics({{"room.grace_seconds", "1"},
                      {"limits.empty_public_seconds", "1"},
                      {"limits.players_per_address", "1"}});
  create(kDuel);
  ASSERT_TRUE(peer::Player(port, join(as_owner)).play_until_alive());
  ASSERT_TRUE(comes_true([&] { return get("/api/rooms/" + code).json("people") == "0"; }));
  std::this_thread::sleep_for(std::chrono::seconds(3));
  peer::Player owner(port, join(as_owner));
  ASSERT_TRUE(owner.play_until_alive());
  EXPECT_TRUE(owner.is_owner());
}

}  // namespace
}  // namespace coil::server
