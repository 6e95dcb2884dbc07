// Recordings through an upgrade and a full disk.
#include <sys/resource.h>

#include "tests/replay/playing.hpp"
#include "tests/restart/restarting_server.hpp"

namespace coil::server {
namespace {

class RestartInRecordedRound : public RestartingServer {
 protected:
  peer::Reply act(const std::string& action) {
    owner.headers["Coil-Key"] = owner_key;
    return owner.post("/api/rooms/" + code + "/round", {{"action", action}});
  }

  // Returns the owner's seat.
  peer::Reply start_round() {
    create_room();
    peer::Reply seat = join_as_owner();
    peer::Player player(port, seat);
    results = "/api/results/" + act("start").json("results_key");
    EXPECT_TRUE(player.play_until([&] { return !player.scores.top.empty(); }));
    return seat;
  }

  std::string results;
};

TEST_F(RestartInRecordedRound, ThePartBeforeAnUpgradeKeepsTheModuleOfItsOwnRules) {
  start("", COIL_OTHER_PROGRAM);
  create_room();
  const peer::Reply seat = join_as_owner();
  results = "/api/results/" + act("start").json("results_key");
  restart();
  // This build's module would be no use, so the stored one is told from it by this.
  store.database->connect()->run("UPDATE replay_modules SET module = 'b2xk' WHERE playback <> $1",
                                 {replay::playback_id()});
  peer::Player player(port, seat);
  player.client.ask(protocol::Play{});
  ASSERT_TRUE(player.play_until([&] { return !player.scores.top.empty(); }));
  act("end");
  stop();
  start();

  std::map<bool, std::string> modules;  // by whether this build recorded the part
  for (const char* part : {"0", "1"}) {
    const std::string key =
        owner.get(results).json(std::string("series/0/rounds/0/replays/") + part);
    const std::string bytes = owner.get("/api/replays/" + key + "/file").body;
    const replay::File file = replay::or_throw(replay::read_file(replay::bytes_of(bytes)));
    const bool is_own = file.replay.header.playback == replay::playback_id();
    modules[is_own] = replay::text_of(file.module);
    if (is_own) {
      EXPECT_FALSE(replay::played(bytes).match().round().is_running());
    }
  }
  EXPECT_EQ(modules[false], "old");
  EXPECT_THAT(modules[true], testing::StartsWith("\x1f\x8b"));
}

TEST_F(RestartInRecordedRound, AFullDiskLosesTheRecordingSaysSoAndTheGameGoesOn) {
  if (!store.url.empty()) GTEST_SKIP() << "PostgreSQL has a disk of its own.";
  start();
  peer::Player player(port, start_round());
  rlimit limit{0, RLIM_INFINITY};
  ASSERT_EQ(prlimit(server->id(), RLIMIT_FSIZE, &limit, nullptr), 0);
  act("end");
  EXPECT_THAT(server->wait_for_line("Replays are being lost"), HasSubstr("disk full"));
  const std::uint32_t tick = player.client.replica().tick;
  EXPECT_TRUE(player.play_until([&] { return player.client.replica().tick > tick + 10; }));

  limit.rlim_cur = RLIM_INFINITY;
  ASSERT_EQ(prlimit(server->id(), RLIMIT_FSIZE, &limit, nullptr), 0);
  ASSERT_TRUE(peer::eventually([&] { return owner.get(results).status == 200; }));
  EXPECT_EQ(owner.get(results).json("series/0/rounds/0/rows/0/name"), "Olga");
}

}  // namespace
}  // namespace coil::server
