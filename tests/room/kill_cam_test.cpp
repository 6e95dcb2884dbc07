#include "client/kill_cam.hpp"

#include <map>

#include <gtest/gtest.h>

#include "client/client.hpp"
#include "engine/local_host.hpp"
#include "engine/ticker.hpp"
#include "room/room.hpp"

namespace coil::room {
namespace {

using namespace client;

// A client on a local game, which records all that it is sent.
struct Watcher final : Frontend {
  Watcher() {
    game.host().reserve({.token = "me", .watching = true});
    client.open("me", now_ms);
  }

  void run(double seconds) {
    for (const double end_ms = now_ms + seconds * 1000; now_ms < end_ms; now_ms += 16) {
      for (int due = ticker.due(now_ms, 1000.0 / 30); due > 0; --due) {
        game.tick();
      }
      while (const std::optional<engine::Bytes> frame = game.player_end().receive()) {
        if (client.in_sync()) recording.keep(client.replica(), *frame);
        ASSERT_TRUE(client.receive(*frame, now_ms));
        history[client.replica().tick] = client.replica().snakes;
      }
      client.advance(now_ms);
    }
  }

  double now_ms = 0;
  engine::Ticker ticker;
  engine::LocalHost<Room> game{std::in_place, RoomOptions{.seats = 1, .bots = 12}, 1};
  Client client{game.player_end(), *this};
  KillCamBuffer recording;
  std::map<std::uint32_t, std::vector<SeenSnake>> history;
};

TEST(LocalRooms, KeepTimeAndGoOnFromWhereTheyWereAfterAPause) {
  Watcher watcher;
  watcher.run(5);
  EXPECT_NEAR(watcher.client.replica().tick, 150, 1);
  watcher.now_ms += 60'000;
  watcher.run(1);
  EXPECT_NEAR(watcher.client.replica().tick, 185, 5);
  EXPECT_TRUE(watcher.client.in_sync());
  EXPECT_NE(watcher.client.replica().followed(), nullptr);
}

TEST(KillCams, ShowTheLastSecondsExactlyAndSlowDownBeforeTheDeath) {
  Watcher watcher;
  watcher.run(20);
  const std::uint32_t last_tick = watcher.client.replica().tick;
  const std::uint32_t fatal_tick = last_tick - 30;
  KillCam kill_cam(watcher.recording, fatal_tick);
  EXPECT_NEAR(last_tick - kill_cam.replica().tick, 165, 15);

  std::map<std::uint32_t, int> frames_by_tick;
  for (double now_ms = 0; kill_cam.advance(now_ms, watcher); now_ms += 1000.0 / 60) {
    const Replica& shown = kill_cam.replica();
    ++frames_by_tick[shown.tick];
    ASSERT_TRUE(std::ranges::equal(shown.snakes, watcher.history.at(shown.tick), {},
                                   &SeenSnake::body, &SeenSnake::body));
    ASSERT_EQ(kill_cam.prediction().snakes().size(), shown.snakes.size());
  }
  EXPECT_EQ(kill_cam.replica().tick, last_tick);
  EXPECT_NEAR(frames_by_tick[fatal_tick - 60], 2, 1);
  EXPECT_NEAR(frames_by_tick[fatal_tick - 5], 5, 1);
}

}  // namespace
}  // namespace coil::room
