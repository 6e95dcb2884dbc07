// Games on the real server, over real sockets.
#include <list>
#include <thread>

#include "protocol/client_messages.hpp"
#include "tests/peer/player.hpp"
#include "tests/server/running_server.hpp"

namespace coil::server {
namespace {

using namespace std::string_literals;
using peer::Player;
using Playing = RunningServer;

bool plays_on_in_sync(Player& player) {
  const std::uint32_t goal = player.client.replica().tick + 10;
  return player.play_until([&] { return player.client.replica().tick >= goal; }) &&
         player.client.in_sync() && player.client.desyncs() == 0;
}

TEST_F(Playing, TwoPlayersSeeEachOtherAndSteer) {
  start({{"arena.view_small", "3000"}, {"arena.world_area_min", "4"}});
  Player ada(port, "Ada");
  Player bo(port, "蛇 🐍");
  ASSERT_TRUE(ada.play_until([&] { return ada.snake() && ada.sees("蛇 🐍"); }));
  const arena::Steer first = ada.snake()->snake.steer;
  EXPECT_TRUE(ada.play_until([&] { return ada.snake() && ada.snake()->snake.steer != first; }));
  EXPECT_TRUE(bo.play_until([&] { return bo.sees("Ada"); }));
  EXPECT_TRUE(plays_on_in_sync(ada));
  EXPECT_TRUE(plays_on_in_sync(bo));
}

TEST_F(Playing, FragmentsAndPingsAreUnderstood) {
  start();
  Player player(port, fetch(peer::join_call("Ada")), 3);
  player.connection.ping("anyone there");
  EXPECT_TRUE(
      player.play_until([&] { return player.snake() && !player.connection.pongs.empty(); }));
  EXPECT_THAT(player.connection.pongs, testing::ElementsAre("anyone there"));
}

TEST_F(Playing, AMalformedMessageClosesOnlyItsSender) {
  start();
  Player bystander(port, "Bo");
  const std::vector<std::function<void(peer::Connection&)>> faults = {
      [](auto& link) { link.send(std::vector<std::uint8_t>{0xff}); },
      [](auto& link) { link.send(std::vector<std::uint8_t>(protocol::kMaxClientPacketBytes + 1)); },
      [](auto& link) { link.send(std::vector<std::uint8_t>(20'000)); },  // left unread
      [](auto& link) { link.send_raw("\x81\x82\0\0\0\0hi"s); },          // text
      [](auto& link) { link.send_raw("\x82\x01\x05"); },                 // unmasked
  };
  for (const auto& fault : faults) {
    Player sender(port, "Ada");
    ASSERT_TRUE(sender.play_until_alive());
    fault(sender.connection);
    EXPECT_EQ(sender.connection.wait_for_close(), "4000 malformed");
    EXPECT_TRUE(plays_on_in_sync(bystander));
  }
}

TEST_F(Playing, ThirtyPlayersFromOneAddressFitTheDefaultLimits) {
  start();
  std::list<peer::Connection> for_files;
  std::vector<peer::Reply> seats;
  for (int pupil = 0; pupil < 30; ++pupil) {
    for (int i = 0; i < 6; ++i) {
      ASSERT_EQ(for_files.emplace_back(port).fetch({}).status, 200);
    }
    seats.push_back(for_files.back().fetch(peer::join_call("Pupil")));
  }
  std::list<Player> players;
  for (const peer::Reply& seat : seats) {
    players.emplace_back(port, seat);
  }
  for (Player& player : players) {
    EXPECT_TRUE(player.play_until_alive());
  }
}

TEST_F(Playing, ANewLinkGetsTheSameSnakeWhetherOrNotTheOldOneHasClosed) {
  start({{"arena.world_area_min", "100"}});
  const peer::Reply seat = fetch(peer::join_call("Ada"));
  std::optional<Player> lost(std::in_place, port, seat);
  ASSERT_TRUE(lost->play_until_alive() && plays_on_in_sync(*lost));
  const auto key = lost->snake()->key;
  const int shield_ticks = lost->snake()->snake.shield_ticks;
  lost.reset();

  Player resumed(port, seat);
  ASSERT_TRUE(resumed.play_until_alive());
  Player newest(port, seat);
  ASSERT_TRUE(newest.play_until_alive());
  EXPECT_EQ(resumed.connection.wait_for_close(), "4003 replaced");
  EXPECT_EQ(newest.snake()->key, key);
  EXPECT_LT(newest.snake()->snake.shield_ticks, shield_ticks) << "a new snake has a full shield";
}

TEST_F(Playing, ASeatAndItsConnectionAreFreedAfterThePlayerLeaves) {
  start({{"room.seats", "1"}, {"room.grace_seconds", "1"}, {"limits.players_per_address", "1"}});
  Player player(port, "Ada");
  ASSERT_TRUE(player.play_until_alive());
  player.connection.close();
  int status = 0;
  for (int attempt = 0; attempt < 200 && status != 200; ++attempt) {
    std::this_thread::sleep_for(std::chrono::milliseconds(200));
    status = fetch(peer::join_call("Bo")).status;
  }
  EXPECT_EQ(status, 200);
}

TEST_F(Playing, StoppingTellsPlayersAndDoesNotWaitForThemForEver) {
  start();
  Player player(port, "Ada");
  ASSERT_TRUE(player.play_until_alive());
  server.reset();
  EXPECT_THAT(player.connection.read_until_hang_up(),
              testing::EndsWith("\x88\x0a\x0f\xa7stopping"));
}

}  // namespace
}  // namespace coil::server
