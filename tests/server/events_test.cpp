// Making a room with a mode and rules, and who may make an event.
#include "tests/server/hosted_event.hpp"

namespace coil::server {
namespace {

using peer::Browser;
using testing::HasSubstr;

class RoomPlans : public HostedEvent {};
class EventRooms : public HostedEvent {};
class RecordsOfModes : public HostedEvent {};

TEST_F(RoomPlans, ARoomRepeatsItsPlanAndIsPlayedByIt) {
  start_with_admin();
  Browser guest(port);
  const peer::Reply created = create(
      guest, {{"name", " 7b <b> "},
              {"mode", "hill"},
              {"teams", 3},
              {"power_ups", true},
              {"preset", "fast"},
              {"rules",
               {{"speed_small", 200.5}, {"self_collision", true}, {"world_shape", "rectangle"}}}});
  for (const peer::Reply& reply : {created, guest.get(path())}) {
    EXPECT_EQ(reply.json("name"), "7b <b>");
    EXPECT_EQ(reply.json("mode") + reply.json("teams") + reply.json("power_ups"), "hill3true");
    EXPECT_EQ(reply.json("rules/speed_boost") + reply.json("rules/world_shape"), "600rectangle");
  }
  peer::Player player(port, join(guest));
  ASSERT_TRUE(player.play_until_alive());
  const arena::Rules& rules = player.client.replica().rules;
  EXPECT_TRUE(rules.speed_small == 200.5F && rules.self_collision && rules.power_ups);

  // The server's settings reach the room, but not the rules that it has set.
  set({{"arena.speed_small", "100"}, {"arena.food_reach", "50"}});
  ASSERT_TRUE(player.play_until([&] { return rules.food_reach == 50; }));
  EXPECT_EQ(rules.speed_small, 200.5F);
  change({{"mode", "royale"}, {"preset", "classic"}});
  ASSERT_TRUE(player.play_until([&] { return rules.speed_small == 100; }));
  EXPECT_EQ(rules.world_shape, arena::Shape::kRectangle);
  EXPECT_EQ(player.round.mode, match::find_mode("royale"));
  EXPECT_THAT(change({{"rules", {{"world_area_min", 30}}}}).json("message"),
              HasSubstr("cannot change"));
}

TEST_F(RoomPlans, AnImpossiblePlanIsRefusedWithItsCause) {
  start_with_admin();
  const std::vector<std::pair<std::string, std::string>> cases{
      {R"({"mode": "tag"})", "mode must be one of free, teams, royale, hill"},
      {R"({"mode": "teams", "teams": 1})", "teams must be from 2 to 4"},
      {R"({"mode": "royale", "teams": 2})", "teams must be 0 in the mode royale"},
      {R"({"rules": []})", "rules must be an object"},
      {R"({"rules": {"tick_rate": 60}})", "no rule \"tick_rate\""},
      {R"({"rules": {"food_density": 1e9}})", "rules.food_density must be a number from 0 to 150"},
      {R"({"rules": {"start_mass": 10.5}})", "whole number"},
      {R"({"rules": {"self_collision": 1}})", "true or false"},
      {R"({"rules": {"speed_small": 400, "speed_boost": 200}})",
       "speed_boost must be at least speed_small"},
      {R"({"seats": 51})", "from 2 to 50"},
      {R"({"name": ")" + std::string(41, 'x') + "\"}", "40"}};
  for (const auto& [plan, cause] : cases) {
    const peer::Reply reply = fetch(peer::create_room_call(plan));
    EXPECT_EQ(reply.status, 400) << plan;
    EXPECT_THAT(reply.json("message"), HasSubstr(cause));
  }
}

TEST_F(EventRooms, AreForAdminsAndWhomTheHostAllowsEvenWhereGuestsMayMakeNoRoom) {
  start_with_admin(
      {{"limits.private_rooms", "0"}, {"events.rooms", "2"}, {"events.host_names", "x, ms lee"}});
  Browser guest(port);
  Browser teacher(port);
  EXPECT_EQ(create(guest).json("error"), "rooms_off");
  EXPECT_EQ(create(guest, {{"event", true}}).json("error"), "events_not_allowed");
  guest.sign_up("Pupil");
  EXPECT_EQ(guest.get("/api/hello").json("events"), "null");
  teacher.sign_up("Ms Lee");
  EXPECT_EQ(teacher.get("/api/hello").json("events/seats"), "500");
  EXPECT_EQ(create(root, {{"seats", 501}}).status, 400);
  EXPECT_EQ(create(root, {{"seats", 200}}).json("event"), "true");
  EXPECT_EQ(create(teacher).json("event"), "true");
  EXPECT_EQ(create(root).json("error"), "too_many_rooms");

  // Her account owns it in any browser.
  Browser laptop(port);
  laptop.log_in("Ms Lee");
  join(laptop);
  EXPECT_EQ(laptop.get(path("/state")).json("members/0/role"), "owner");
}

TEST_F(EventRooms, SeatAWholeSchoolFromOneAddressAndWatchersBesides) {
  start_with_admin({{"limits.players_per_address", "2"}});
  create(root, {{"event", true}, {"seats", 10}});
  for (int i = 0; i < 10; ++i) {
    EXPECT_EQ(Browser(port).post("/api/join", {{"room", code}, {"watch", true}}).status, 200);
  }
  for (int i = 0; i < 10; ++i) {
    EXPECT_EQ(join_as_stranger().status, 200);
  }
  EXPECT_EQ(join_as_stranger().json("error"), "room_full");
}

TEST_F(EventRooms, OutlastEmptyRoomsOfGuests) {
  start_with_admin({{"limits.empty_private_seconds", "1"}});
  const std::string event = create(root, {{"event", true}}).json("room");
  create(root);
  EXPECT_TRUE(peer::eventually([&] { return get(path()).status == 404; }));
  EXPECT_EQ(get("/api/rooms/" + event).status, 200);
}

TEST_F(RecordsOfModes, PublicRoomsHaveTheModesThatTheHostOffersEachWithItsOwnRecords) {
  start_with_admin({{"room.modes", "teams, free"}, {"limits.rooms", "1"}, {"room.teams", "3"}});
  EXPECT_EQ(root.post("/api/join", {{"mode", "hill"}}).json("error"), "mode_not_offered");
  {
    peer::Player player(port, root.join());
    ASSERT_TRUE(player.play_until([&] { return player.snake() && player.is_in_round(); }));
    EXPECT_EQ(player.round.teams, 3);
    EXPECT_EQ(Browser(port).post("/api/join", {{"mode", "free"}}).json("error"), "server_full");
    player.client.ask(protocol::Leave{});
    player.connection.wait_for_close();
  }
  EXPECT_TRUE(peer::eventually([&] {
    return root.get("/api/leaderboard?mode=teams&period=today").json("own/rank") == "1";
  }));
  EXPECT_EQ(root.get("/api/profile?name=Root&mode=teams").json("games/0/mode"), "teams");
  EXPECT_EQ(root.get("/api/leaderboard").json("own/record/games"), "0");
  // The empty room of the other mode makes way.
  EXPECT_EQ(root.post("/api/join", {{"mode", "free"}}).status, 200);
}

}  // namespace
}  // namespace coil::server
