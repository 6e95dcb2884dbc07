// What a private room's hosts can do through the API.
#include "tests/server/hosted_event.hpp"

namespace coil::server {
namespace {

using peer::Browser;
using testing::ElementsAre;

class Hosting : public HostedEvent {
 protected:
  void SetUp() override {
    start_with_admin();
    ada.port = port;
    created = create(ada, {{"mode", "teams"}});
  }

  Browser ada{0};
  peer::Reply created;
};

TEST_F(Hosting, EachRoleMayDoItsPartAndNoMore) {
  Browser helper(port);
  helper.headers["Coil-Key"] = join(helper).json("token");
  join(ada);
  const auto statuses = [&](Browser& caller) {
    return std::vector{
        caller.get(path("/state")).status,
        caller.post(path("/round"), {{"action", "pause"}}).status,
        caller.ask("PATCH", path(), {{"name", "Ours"}}).status,
        caller.post(path("/members"), {{"action", "remove_co_host"}, {"member", 2}}).status};
  };
  EXPECT_THAT(statuses(helper), ElementsAre(403, 403, 403, 403));
  EXPECT_THAT(statuses(ada), ElementsAre(403, 403, 403, 403));
  EXPECT_EQ(act_on("add_co_host", 1).json("members/0/role"), "co_host");
  EXPECT_THAT(statuses(helper), ElementsAre(200, 200, 200, 403));
  EXPECT_THAT(helper.get(path("/state")).body, testing::Not(testing::HasSubstr("projector")));
  owner.post(path("/code"));
  Browser script(port);
  script.headers = helper.headers;
  EXPECT_EQ(script.get(path("/state")).status, 200);
  EXPECT_EQ(helper.ask("DELETE", path()).json("error"), "not_host");
  EXPECT_THAT(statuses(root), ElementsAre(200, 200, 200, 200));
  EXPECT_EQ(admin("GET", "audit").json("rows/0/action"), "change_room");
}

TEST_F(Hosting, AnswersShowWhatWasDoneEvenInAnEmptyRoom) {
  EXPECT_EQ(round("start", 3).json("round/phase"), "running");
  EXPECT_EQ(round("start").json("error"), "round_running");
  EXPECT_EQ(change({{"mode", "hill"}}).json("error"), "round_running");
  peer::Player player(port, join(ada));
  EXPECT_EQ(round("pause").json("round/paused"), "true");
  EXPECT_EQ(round("resume").json("round/paused"), "false");
  EXPECT_EQ(round("end").json("round/phase"), "podium");
  EXPECT_EQ(change({{"mode", "hill"}}).json("teams"), "0");
  EXPECT_EQ(round("start").json("round/round"), "2");
  EXPECT_EQ(round("end_series").json("round/rounds"), "2");
}

TEST_F(Hosting, AKickedTrollStaysOutOfALockedRoomInAPrivateWindowToo) {
  Browser troll(port);
  join(troll);
  act_on("kick", 1);
  EXPECT_EQ(act_on("kick", 1).json("error"), "player_gone");
  change({{"locked", true}});
  EXPECT_EQ(join(troll).json("error"), "kicked");
  EXPECT_EQ(join_as_stranger().json("error"), "room_locked");
}

TEST_F(Hosting, SomeoneWhoWaitsForApprovalHasNeitherTheRoomsChatNorItsNewCode) {
  change({{"approval", true}});
  EXPECT_EQ(join(ada, "Ada").json("pending"), "true");
  const boost::json::object line{{"channel", "room"}, {"room", code}, {"text", "Hi"}};
  EXPECT_EQ(ada.post("/api/chat", line).json("error"), "not_in_room");
  EXPECT_EQ(owner.get(path("/state")).json("members/0/pending"), "true");
  const std::string fresh = owner.post(path("/code")).json("room");
  EXPECT_EQ(ada.get(path()).json("room"), code);
  EXPECT_EQ(act_on("admit", 1).json("members/0/pending"), "false");
  EXPECT_EQ(ada.get(path()).json("room"), fresh);
  EXPECT_EQ(ada.post("/api/chat", line).status, 200);
}

TEST_F(Hosting, ANewCodeEndsTheOldLinkButNoSeatAndNoProjector) {
  peer::Player player(port, join(ada));
  const std::string fresh = owner.post(path("/code")).json("room");
  EXPECT_EQ(Browser(port).get(path()).json("error"), "room_not_found");
  EXPECT_EQ(join_as_stranger().json("error"), "room_not_found");
  EXPECT_EQ(ada.get(path()).json("room"), fresh);
  EXPECT_TRUE(player.play_until([&] { return player.info.code == fresh; }));

  const std::string newest = owner.post(path("/code")).json("room");
  EXPECT_EQ(get("/api/rooms/" + fresh).status, 404);
  Browser bo(port);
  const peer::Reply seat = bo.post("/api/join", {{"room", newest}});
  EXPECT_EQ(seat.json("room") + seat.json("id"), newest + code);
  EXPECT_EQ(bo.post("/api/chat", {{"channel", "room"}, {"room", newest}, {"text", "Hi"}}).status,
            200);

  change({{"locked", true}});
  const std::string key = created.json("projector_key");
  peer::Player screen(port, Browser(port).post("/api/join", {{"room", key}}));
  EXPECT_TRUE(screen.play_until([&] { return screen.party.members.size() == 2; }));
  EXPECT_EQ(screen.snake(), nullptr);
  EXPECT_EQ(owner.get("/api/rooms/" + key + "/state").json("error"), "room_not_found");
}

TEST_F(Hosting, ATeamsChatReachesOnlyThatTeam) {
  Browser bo(port);
  join(ada);
  join(bo);
  const auto say = [&](Browser& who, const char* channel, const char* text) {
    return who.post("/api/chat", {{"channel", channel}, {"room", code}, {"text", text}});
  };
  const auto move = [&](int member, int team) {
    return owner.post(path("/members"),
                      {{"action", "set_team"}, {"member", member}, {"team", team}});
  };
  EXPECT_EQ(say(ada, "team", "Early").json("error"), "no_team");
  EXPECT_EQ(move(1, 3).json("error"), "no_team");
  move(1, 1);
  move(2, 2);
  say(ada, "team", "Secret");
  say(bo, "team", "Ours");
  peer::Events stream(bo, "/ws/" + code + "/events");
  EXPECT_THAT(stream.texts_until("live"), ElementsAre("Ours"));
  say(ada, "team", "Plan");
  say(ada, "room", "Hello");
  EXPECT_THAT(stream.texts_until("Hello"), testing::Not(testing::Contains("Plan")));
}

TEST_F(Hosting, ClosingTellsThePlayersEndsTheLinkAndKeepsTheResults) {
  peer::Player player(port, join(ada, "Ada"));
  round("start");
  ASSERT_TRUE(player.play_until([&] { return !player.scores.top.empty(); }));
  EXPECT_EQ(owner.ask("DELETE", path()).status, 200);
  EXPECT_EQ(player.connection.wait_for_close(), "4017 closed");
  EXPECT_EQ(join(ada).json("error"), "room_not_found");
  ASSERT_TRUE(peer::eventually([&] { return ada.get(results).status == 200; }));
  EXPECT_EQ(ada.get(results).json("series/0/rounds/0/rows/0/name"), "Ada");
}

}  // namespace
}  // namespace coil::server
