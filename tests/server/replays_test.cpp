// The replays that the server keeps: rounds, clips and reports.
#include "server/store/replays.hpp"

#include "server/store/retention.hpp"
#include "tests/replay/playing.hpp"
#include "tests/server/hosted_event.hpp"

namespace coil::server {
namespace {

using peer::Browser;
using testing::Contains;
using testing::Not;

class Replays : public HostedEvent {
 protected:
  // Returns its key.
  std::string play_round(peer::Player& player) {
    round("start");
    EXPECT_TRUE(
        player.play_until([&] { return player.is_in_round() && !player.scores.top.empty(); }));
    round("end");
    std::string key;
    EXPECT_TRUE(peer::eventually([&] {
      const peer::Reply stored = owner.get(results);
      if (stored.status == 200 && stored.json("series/0/rounds/0/replays") != "[]")
        key = stored.json("series/0/rounds/0/replays/0");
      return !key.empty() && replay::open_file(file_of(key).body).blocks().back().hash != 0;
    }));
    return key;
  }

  void kill_snake(peer::Player& player) {
    ASSERT_TRUE(player.play_until_alive() && player.play_frame());
    admin("POST", "rooms/" + code + "/actions",
          {{"action", "kill"}, {"member", player.seating->member}});
    ASSERT_TRUE(player.play_until([&] { return player.snake() == nullptr; }));
  }

  peer::Reply save_clip(const peer::Reply& seat) const {
    Browser page(port);
    page.headers["Coil-Key"] = seat.json("token");
    return page.post("/api/clips", {{"room", code}});
  }

  peer::Reply file_of(const std::string& key) { return root.get("/api/replays/" + key + "/file"); }
};

TEST_F(Replays, OfARoundAreLinkedFromItsResultsAndLoseADeletedAccountsName) {
  start_with_admin();
  create(root, {{"name", "Cup"}});
  Browser ada(port);
  ada.sign_up("Ada Lovelace");
  peer::Player player(port, join(ada));
  Browser guest(port);
  const peer::Reply guests_seat = join(guest, "=1+1 سلام");
  const std::string key = play_round(player);

  const std::string file = file_of(key).body;
  const replay::Playback playback = replay::played(file);
  EXPECT_EQ(playback.header().title, "Cup");
  EXPECT_EQ(playback.match().state().results.at(0).profile.name, "Ada Lovelace");
  EXPECT_EQ(Browser(port).get("/api/replays/" + key).json("kind"), "round");

  ASSERT_EQ(ada.ask("DELETE", "/api/me", {{"password", peer::kPassword}}).status, 200);
  const std::string later = file_of(key).body;
  EXPECT_THAT(replay::names_in(later), Not(Contains("Ada Lovelace")));
  EXPECT_THAT(replay::names_in(later), Contains("=1+1 سلام"));
  EXPECT_EQ(replay::played(later).match().hash(), playback.match().hash());
  EXPECT_FALSE(store.database->connect()->has_rows(
      "SELECT 1 FROM replay_parts WHERE names LIKE '%Lovelace%'", {}));
}

TEST_F(Replays, NeedTheirKeyAndTheJoinCodeAndAnAdminCanDeleteThem) {
  start_with_admin();
  create(root);
  Browser ada(port);
  peer::Player player(port, join(ada));
  const std::string key = play_round(player);
  Browser stranger(port);
  EXPECT_EQ(stranger.get("/api/replays/" + key.substr(1)).json("error"), "no_replay");
  set({{"access.join_code", "sesame"}});
  EXPECT_EQ(stranger.get("/api/replays/" + key + "/file").json("error"), "join_code_needed");
  EXPECT_EQ(stranger.get("/api/replays/" + key).json("error"), "join_code_needed");
  stranger.post("/api/join-code", {{"code", "sesame"}});
  EXPECT_EQ(stranger.get("/api/replays/" + key + "/file").status, 200);

  EXPECT_EQ(admin("GET", "replays?key=" + key.substr(0, 4)).json("rows/0/key"), key);
  EXPECT_EQ(admin("GET", "replays?key=z").json("rows"), "[]");
  admin("DELETE", "replays/" + key);
  EXPECT_EQ(file_of(key).json("error"), "no_replay");
  EXPECT_EQ(admin("GET", "audit").json("rows/0/action"), "delete_replay");
  EXPECT_EQ(store.database->connect()->number("SELECT COUNT(*) FROM replay_parts"), 0);
}

TEST_F(Replays, OfADeathAreSavedOnceForItsSeatAlone) {
  start_with_admin();
  create(root);
  Browser ada(port);
  const peer::Reply seat = join(ada, "Ada");
  peer::Player player(port, seat);
  ASSERT_TRUE(player.play_until_alive());
  EXPECT_EQ(save_clip(seat).json("error"), "no_clip");
  kill_snake(player);
  EXPECT_EQ(ada.post("/api/clips", {{"room", code}}).json("error"), "no_clip");

  const std::string key = save_clip(seat).json("replay");
  EXPECT_EQ(save_clip(seat).json("replay"), key);
  EXPECT_EQ(store.database->connect()->number("SELECT COUNT(*) FROM replays"), 1);
  const replay::Playback clip = replay::played(file_of(key).body);
  EXPECT_EQ(clip.match().state().find(clip.header().subject)->profile.name, "Ada");

  set({{"room.replays", false}});
  EXPECT_EQ(ada.get("/api/hello").json("replay_days"), "0");
  EXPECT_TRUE(player.play_until([&] { return save_clip(seat).status == 404; }));
}

TEST_F(Replays, OfAReportFollowTheReportedAreOnlyForAdminsAndGoWithIt) {
  start_with_admin();
  create(root);
  Browser ada(port);
  Browser bob(port);
  peer::Player reporter(port, join(ada, "Ada"));
  peer::Player reported(port, join(bob, "Bob"));
  ASSERT_TRUE(reporter.play_until_alive() && reporter.play_frame() && reported.play_until_alive());
  for (const bool with_replay : {false, true}) {
    ada.post("/api/reports",
             {{"room", code}, {"member", reported.seating->member}, {"with_replay", with_replay}});
    const peer::Reply reports = admin("GET", "reports");
    const std::string key = reports.json("rows/0/replay");
    ASSERT_EQ(key != "null", with_replay);
    if (with_replay) {
      EXPECT_EQ(replay::played(file_of(key).body).header().subject, reported.seating->member);
      EXPECT_EQ(ada.get("/api/replays/" + key + "/file").status, 404);
    }
    admin("DELETE", "reports/" + reports.json("rows/0/id"));
  }
  const auto sql = store.database->connect();
  delete_expired_batch(*sql, {}, unix_now());
  EXPECT_EQ(sql->number("SELECT COUNT(*) FROM replays"), 0);
}

class StoredReplays : public RunningServer {
 protected:
  void SetUp() override {
    start();
    server.reset();
    sql = store.database->connect();
  }

  void add(const std::string& key, ReplayKind kind, UnixTime at, std::size_t bytes = 10) {
    add_replay(*sql, {.key = key, .kind = kind, .header = {.recorded_at = at}});
    append_replay_part(*sql, key, 0, {.data = std::string(bytes, '\0')});
  }

  std::unique_ptr<Sql> sql;
};

TEST_F(StoredReplays, GoByAgeAndPastTheQuotaTheLargestKindGivesWay) {
  const UnixTime now = unix_now();
  add("expired", ReplayKind::kEvent, now - 31 * kDaySeconds);
  add("final", ReplayKind::kEvent, now - 1000, 150'000);
  for (int clip = 0; clip < 40; ++clip) {
    add("clip" + std::to_string(clip), ReplayKind::kClip, now - 100 + clip, 60'000);
  }
  while (delete_expired_batch(*sql, {.replay_megabytes = 1}, now)) {
  }
  EXPECT_FALSE(find_replay(*sql, "expired"));
  EXPECT_TRUE(find_replay(*sql, "final"));
  EXPECT_FALSE(find_replay(*sql, "clip0"));
  EXPECT_TRUE(find_replay(*sql, "clip39"));
  EXPECT_THAT(sql->number("SELECT SUM(bytes) FROM replays"),
              testing::AllOf(testing::Le(1'000'000), testing::Gt(900'000)));
}

TEST_F(StoredReplays, EndAtAGapAndKeepTheFirstModuleOfEachVersion) {
  add("round", ReplayKind::kRound, unix_now());
  append_replay_part(*sql, "round", 2, {.data = "after the gap"});
  EXPECT_EQ(replay_parts(*sql, "round").size(), 1U);

  const std::string module("\0asm\xff", 5);
  add_replay_module(*sql, 7, module);
  add_replay_module(*sql, 7, "later");
  EXPECT_EQ(replay_module(*sql, 7), module);
}

}  // namespace
}  // namespace coil::server
