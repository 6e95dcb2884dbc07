#include "tests/restart/restarting_server.hpp"

namespace coil::server {
namespace {

class RestartWithEvent : public RestartingServer {
 protected:
  static constexpr const char* kFlags = "--set events.hosts=everyone --set limits.private_rooms=0";

  void SetUp() override {
    start(kFlags);
    const peer::Reply created =
        owner.post("/api/rooms", {{"seats", 200}, {"bots", 0}, {"mode", "hill"}, {"name", "Cup"}});
    code = created.json("room");
    owner.headers["Coil-Key"] = owner_key = created.json("owner_key");
  }

  peer::Reply round(const std::string& action) {
    return owner.post("/api/rooms/" + code + "/round", {{"action", action}, {"rounds", 3}});
  }
};

TEST_F(RestartWithEvent, KeepsAPauseTheSeriesItsStandingsTheLockAndTheNewCode) {
  const peer::Reply seat = join_as_owner();
  {
    peer::Player player(port, seat);
    round("start");
    ASSERT_TRUE(player.play_until([&] { return !player.scores.top.empty(); }));
    round("end");
    round("start");
  }
  const std::string left = round("pause").json("round/seconds_left");
  owner.ask("PATCH", "/api/rooms/" + code, {{"locked", true}});
  const std::string fresh = owner.post("/api/rooms/" + code + "/code").json("room");

  for (const int signal : {SIGKILL, SIGTERM}) {
    stop(signal);
    start(kFlags);
    EXPECT_EQ(describe_room().status, 404);
    EXPECT_EQ(Browser(port).post("/api/join", {{"room", fresh}}).json("error"), "room_locked");
    const peer::Reply state = owner.get("/api/rooms/" + code + "/state");
    EXPECT_EQ(state.json("round/paused") + state.json("round/round"), "true2");
    EXPECT_EQ(state.json("round/seconds_left"), left);
  }
  peer::Player player(port, seat);
  ASSERT_TRUE(player.play_until([&] { return player.round.paused; }));
  const std::string results = "/api/results/" + round("end").json("results_key");
  ASSERT_TRUE(peer::eventually(
      [&] { return owner.get(results).body.find("\"round\":2") != std::string::npos; }));
  EXPECT_EQ(owner.get(results).json("series/0/standings/0/name"), "Olga");
}

TEST_F(RestartWithEvent, ItsHostsAreObeyedBeforeAnybodyIsBackAndClosingItKeepsTheRound) {
  peer::Player player(port, join_as_owner());
  const std::string results = "/api/results/" + round("start").json("results_key");
  ASSERT_TRUE(player.play_until([&] { return !player.scores.top.empty(); }));
  stop();
  start(kFlags);
  EXPECT_EQ(round("pause").json("round/paused"), "true");
  owner.ask("DELETE", "/api/rooms/" + code);
  EXPECT_TRUE(peer::eventually([&] { return owner.get(results).status == 200; }));
}

TEST_F(RestartWithEvent, ItsLinkOutlastsAServerThatIsOffForAWeekButNotForAMonth) {
  for (const int days : {7, 30}) {
    stop();
    for (const char* kind : {".snapshot", ".checkpoint"}) {
      for (const fs::path& file : files(kind)) {
        edit(file, [=](SaveFile& saved) { saved.saved_at -= days * kDaySeconds; });
      }
    }
    start(kFlags);
    EXPECT_TRUE(
        peer::eventually([&] { return describe_room().status == (days == 7 ? 200 : 404); }));
  }
}

}  // namespace
}  // namespace coil::server
