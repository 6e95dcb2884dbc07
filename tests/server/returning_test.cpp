// Whoever comes back gets their own seat, and no cap counts them as one more.
#include <thread>

#include "tests/peer/player.hpp"
#include "tests/server/running_server.hpp"

namespace coil::server {
namespace {

using peer::Browser;
using Returning = RunningServer;

TEST_F(Returning, ABrowserGetsItsSnakeBackWithoutNamingTheRoom) {
  start({{"room.seats", "1"}});
  Browser ada(port);
  peer::Player first(port, ada.join("Ada"));
  ASSERT_TRUE(first.play_until_alive());
  first.connection.close();
  peer::Player second(port, ada.join("Ada"));
  ASSERT_TRUE(second.play_until_alive());
  EXPECT_EQ(second.seating->member, first.seating->member);
  EXPECT_EQ(get("/api/rooms").json("rooms/0/people"), "1");
}

TEST_F(Returning, AnAccountGetsItsSeatInAnotherBrowserAndTheOldTokenEnds) {
  start();
  Browser laptop(port);
  Browser phone(port);
  laptop.sign_up("Ada");
  phone.log_in("Ada");
  const boost::json::object room{{"room", laptop.post("/api/rooms", {{"bots", 0}}).json("room")}};
  const peer::Reply old_seat = laptop.post("/api/join", room);
  peer::Player first(port, old_seat);
  ASSERT_TRUE(first.play_until_alive());
  first.connection.close();
  peer::Player second(port, phone.post("/api/join", room));
  ASSERT_TRUE(second.play_until_alive());
  EXPECT_EQ(second.seating->member, first.seating->member);
  EXPECT_EQ(peer::Player(port, old_seat).connection.wait_for_close(), "4003 replaced");
  EXPECT_EQ(phone.get("/api/profile?name=Ada").json("status"), "playing");
  phone.post("/api/logout");
  EXPECT_EQ(second.connection.wait_for_close(), "4010 logged_out");
}

TEST_F(Returning, PassesEveryCapEvenBeforeTheOldSocketHasClosed) {
  const std::vector<std::map<std::string, std::string>> caps{
      {{"limits.players_per_address", "2"}},
      {{"room.seats", "2"}, {"limits.rooms", "1"}},
      {{"limits.joins_per_minute", "2"}, {"room.seats", "2"}, {"limits.rooms", "1"}},
  };
  for (const auto& cap : caps) {
    SCOPED_TRACE(cap.begin()->first);
    start(cap);
    Browser ada(port);
    Browser bob(port);
    const peer::Reply adas_seat = ada.join("Ada");
    const peer::Reply bobs_seat = bob.join("Bob");
    peer::Player other(port, adas_seat);
    peer::Player old_link(port, bobs_seat);
    ASSERT_TRUE(old_link.play_until_alive());

    peer::Player new_link(port, bob.join("Bob"));
    ASSERT_TRUE(new_link.play_until_alive());
    EXPECT_EQ(new_link.seating->member, old_link.seating->member);
    EXPECT_EQ(old_link.connection.wait_for_close(), "4003 replaced");
    EXPECT_NE(fetch(peer::join_call("Stranger")).status, 200);
  }
}

TEST_F(Returning, ASecondTabGoesToAnotherRoomWhenTheFirstTabsIsFull) {
  for (const bool watch : {false, true}) {
    start({{"room.seats", "1"}});
    Browser ada(port);
    const peer::Reply first_seat = ada.post("/api/join", {{"watch", watch}});
    peer::Player first(port, first_seat);
    ASSERT_TRUE(first.play_until([&] { return first.seating.has_value(); }));
    EXPECT_NE(ada.join().json("room"), first_seat.json("room"));
  }
}

TEST_F(Returning, ToTwoRoomsAtOnceLeavesNoSeatUncounted) {
  start({{"limits.players_per_address", "1"}});
  Browser ada(port);
  ada.sign_up("Ada");
  // Each request is then from a new browser, so a seat that it takes back gets a new token.
  const peer::Headers login{{"Cookie", "coil_login=" + ada.cookies["coil_login"]}};
  const std::array codes{ada.post("/api/rooms").json("room"), ada.post("/api/rooms").json("room")};
  for (int pair = 0; pair < 50; ++pair) {
    const std::jthread other([&] { fetch(peer::join_room_call(codes[0], "", login)); });
    fetch(peer::join_room_call(codes[1], "", login));
  }
  const auto people = [&](const std::string& code) {
    return std::stoi(get("/api/rooms/" + code).json("people"));
  };
  EXPECT_TRUE(peer::eventually([&] { return people(codes[0]) + people(codes[1]) <= 1; }));
}

TEST_F(Returning, GetsAConnectionThatAStrangerDoesNot) {
  for (const char* cap : {"limits.connections", "limits.connections_per_address"}) {
    start({{cap, "1"}});
    // The first connection is the one that the cap allows.
    peer::Connection old_link(port, "127.0.0.2");
    const peer::Reply seat = old_link.fetch(peer::join_call("Ada"));
    const peer::Headers cookie{{"Cookie", seat.cookies.at(0).substr(0, seat.cookies[0].find(';'))}};
    const peer::Call upgrade = peer::upgrade_call('/' + seat.json("socket"), cookie);
    ASSERT_EQ(old_link.fetch(upgrade).status, 101);
    EXPECT_EQ(peer::Connection(port, "127.0.0.2").fetch(upgrade).status, 101);
    EXPECT_EQ(get("/api/hello", cookie).status, 200);
    EXPECT_EQ(peer::Connection(port, "127.0.0.2").fetch({}).status, 0);
  }
}

TEST_F(Returning, ASeatInAnotherRoomIsExchangedWhenTheAddressHasNoMore) {
  start({{"limits.players_per_address", "1"}});
  Browser ada(port);
  peer::Player first(port, ada.join("Ada"));
  ASSERT_TRUE(first.play_until_alive());
  const boost::json::object room{{"room", ada.post("/api/rooms").json("room")}};
  EXPECT_EQ(ada.post("/api/join", room).status, 200);
  EXPECT_EQ(first.connection.wait_for_close(), "4003 replaced");
  EXPECT_EQ(Browser(port).join().json("error"), "too_many_requests");
}

TEST_F(Returning, IsNotStoppedByTheNeighboursWrongCodes) {
  start({{"limits.wrong_codes_per_minute", "1"}});
  Browser ada(port);
  const std::string code = ada.post("/api/rooms").json("room");
  ada.post("/api/join", {{"room", code}});
  get("/api/rooms/bbbbbbb");
  EXPECT_EQ(get("/api/rooms/" + code).status, 429);
  EXPECT_EQ(ada.get("/api/rooms/" + code).status, 200);
  EXPECT_EQ(ada.post("/api/join", {{"room", code}}).status, 200);
}

}  // namespace
}  // namespace coil::server
