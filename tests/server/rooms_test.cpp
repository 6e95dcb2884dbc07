// Several rooms on several threads, and what the metrics say of them.
#include <list>
#include <set>
#include <thread>

#include "server/base/start_error.hpp"
#include "tests/peer/player.hpp"
#include "tests/server/measured_server.hpp"
#include "tests/server/slow_ticks.hpp"

namespace coil::server {
namespace {

using namespace std::chrono_literals;

using ManyRooms = MeasuredServer;

TEST_F(ManyRooms, AFullRoomOpensAnotherUntilTheServerIsFull) {
  start_with_metrics({{"room.seats", "2"}, {"limits.rooms", "3"}, {"threads", "2"}});
  std::list<peer::Player> players;
  std::vector<std::string> rooms;
  for (int i = 0; i < 6; ++i) {
    const peer::Reply seat = fetch(peer::join_call("Ada"));
    rooms.push_back(seat.json("room"));
    ASSERT_TRUE(players.emplace_back(port, seat).play_until_alive());
  }
  EXPECT_THAT(rooms,
              testing::ElementsAre(rooms[0], rooms[0], rooms[2], rooms[2], rooms[4], rooms[4]));
  EXPECT_EQ(std::set(rooms.begin(), rooms.end()).size(), 3);

  const peer::Reply refusal = fetch(peer::join_call("Bo"));
  EXPECT_EQ(refusal.status, 503);
  EXPECT_EQ(refusal.json("error"), "server_full");
  EXPECT_EQ(metric("coil_refusals_total{reason=\"server_full\"}"), 1);
  EXPECT_TRUE(comes_true([&] { return metric("coil_players") == 6 && metric("coil_rooms") == 3; }));
}

TEST_F(ManyRooms, ThePublicOnesAreListedLiveliestFirstAndCanBeJoinedByCode) {
  start({{"room.seats", "3"}});
  const std::string full = fetch(peer::join_call("Ada")).json("room");
  EXPECT_EQ(fetch(peer::join_room_call(full)).json("room"), full);
  EXPECT_EQ(fetch(peer::join_call("Bo")).json("room"), full);
  EXPECT_EQ(fetch(peer::join_room_call(full)).json("error"), "room_full");
  const std::string quiet = fetch(peer::join_call("Cy")).json("room");
  EXPECT_EQ(get("/api/rooms").json("rooms"),
            R"([{"room":")" + full + R"(","people":3,"seats":3,"mode":"free"},{"room":")" + quiet +
                R"(","people":1,"seats":3,"mode":"free"}])");
  EXPECT_EQ(get("/api/rooms/" + quiet).json("private"), "false");
}

TEST_F(ManyRooms, EmptyPublicOnesCloseButTheLastStays) {
  start_with_metrics(
      {{"room.seats", "1"}, {"room.grace_seconds", "1"}, {"limits.empty_public_seconds", "1"}});
  const std::string first = fetch(peer::join_call("Ada")).json("room");
  ASSERT_NE(fetch(peer::join_call("Bo")).json("room"), first);
  ASSERT_TRUE(comes_true([&] { return metric("coil_players") == 2; }));
  ASSERT_TRUE(comes_true([&] { return metric("coil_rooms") == 1 && metric("coil_players") == 0; }));
  const std::string last = get("/api/rooms").json("rooms");
  std::this_thread::sleep_for(3s);
  EXPECT_THAT(last, testing::HasSubstr(fetch(peer::join_call("Cy")).json("room")));
}

TEST_F(ManyRooms, ASocketToARoomThatIsGoneIsToldThatItsSeatIs) {
  start();
  const peer::Reply seat = fetch(peer::join_call("Ada"));
  server.reset();
  start();
  EXPECT_EQ(peer::Player(port, seat).connection.wait_for_close(), "4002 unknown_seat");
}

TEST_F(ManyRooms, ARoomWithNoPeopleSleepsUntilOneComes) {
  start_with_metrics({{"room.bots", "5"}, {"room.grace_seconds", "1"}});
  EXPECT_EQ(metric("coil_tick_seconds_count"), 0);
  {
    peer::Player player(port, "Ada");
    ASSERT_TRUE(player.play_until_alive());
    EXPECT_TRUE(comes_true([&] { return metric("coil_bots") == 4; }));
  }
  ASSERT_TRUE(comes_true([&] { return metric("coil_players") == 0; }));
  const double ticks = metric("coil_tick_seconds_count");
  std::this_thread::sleep_for(300ms);
  EXPECT_EQ(metric("coil_tick_seconds_count"), ticks);
  EXPECT_TRUE(peer::Player(port, "Bo").play_until_alive());
}

TEST_F(ManyRooms, AnOverloadedServerRefusesJoinsAndRoomsAndKeepsItsPlayers) {
  start_with_metrics({{"threads", "1"}});
  peer::Player player(port, "Ada");
  const SlowTicks slow(50ms);
  ASSERT_TRUE(player.play_until([&] { return metric("coil_overloaded_threads") == 1; }));
  EXPECT_EQ(metric("coil_busy_threads"), 1);
  EXPECT_EQ(fetch(peer::join_call("Bo")).json("error"), "server_busy");
  EXPECT_EQ(fetch(peer::create_room_call()).json("error"), "server_busy");

  std::uint32_t tick_before = 0;
  do {
    tick_before = player.client.replica().tick;
    ASSERT_TRUE(player.play_frame());
  } while (player.client.replica().tick - tick_before < 2);
  EXPECT_EQ(player.client.desyncs(), 0);
}

TEST_F(ManyRooms, MetricsCountTicksSystemsBytesDesyncsAndCloses) {
  start_with_metrics({});
  peer::Player player(port, "Ada");
  ASSERT_TRUE(player.play_until_alive());
  player.client.replica().snakes[0].snake.mass ^= 1;
  ASSERT_TRUE(player.play_until([&] { return metric("coil_desyncs_total") == 1; }));
  EXPECT_GT(metric("coil_tick_seconds_bucket{le=\"+Inf\"}"), 0);
  EXPECT_GT(metric("coil_system_seconds_total{system=\"collisions\"}"), 0);
  EXPECT_GT(metric("coil_sent_bytes_total"), 0);
  EXPECT_GT(metric("coil_received_bytes_total"), 0);

  player.connection.send(std::vector<std::uint8_t>{0xff});
  EXPECT_TRUE(
      comes_true([&] { return metric("coil_closed_links_total{reason=\"malformed\"}") == 1; }));
}

TEST_F(ManyRooms, MetricsAreOffByDefaultAndNeverOnTheGamesPort) {
  EXPECT_EQ(Settings().metrics.port, 0);
  start_with_metrics({});
  EXPECT_EQ(get("/metrics").status, 404);
  EXPECT_EQ(peer::fetch(metrics_port, {}).status, 404);

  const ConfigSources rival{.flags = {{"port", "0"},
                                      {"data", data / "rival"},
                                      {"metrics.port", std::to_string(metrics_port)}}};
  EXPECT_THAT([&] { Server(HostConfig(rival), {}); },
              testing::ThrowsMessage<StartError>(testing::HasSubstr("another with metrics.port")));
}

}  // namespace
}  // namespace coil::server
