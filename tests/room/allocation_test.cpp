// What a room's tick allocates.
#include <list>

#include <gtest/gtest.h>

#include "client/client.hpp"
#include "room/room.hpp"
#include "tests/allocations.hpp"

namespace coil::room {
namespace {

using namespace client;
using namespace protocol;
using testing::allocations;

// A real client, on a link that allocates nothing while the room ticks.
class PreallocatedPlayer final : private Frontend {
 public:
  PreallocatedPlayer(Room& room, const std::string& name) : uplink_(room, room.connect(downlink_)) {
    downlink_.frame.reserve(1 << 20);
    room.reserve({name, {name}, name});
    client.open(name, 0);
  }

  void play(double now_ms) {
    if (!downlink_.frame.empty()) {
      ASSERT_TRUE(client.receive(downlink_.frame, now_ms));
    }
    downlink_.frame.clear();
    if (const SeenSnake* own = client.replica().own()) {
      client.steer(arena::Steer::towards(own->snake.heading + engine::kQuarterTurn));
    }
    client.advance(now_ms);
  }

 private:
  struct Downlink final : engine::Transport {
    void send(engine::Bytes message) override { frame.assign(message.begin(), message.end()); }
    void close(engine::CloseReason /*reason*/) override { ADD_FAILURE() << "the link was closed"; }
    std::vector<std::uint8_t> frame;
  };
  struct Uplink final : engine::Transport {
    Uplink(Room& to, LinkId id) : room(to), link(id) {}
    void send(engine::Bytes message) override { room.receive(link, message); }
    void close(engine::CloseReason /*reason*/) override {}
    Room& room;
    LinkId link;
  };

  using Frontend::hear;
  void hear(const DeathNotice& /*death_notice*/) override { client.ask(Play{}); }

  Downlink downlink_;
  Uplink uplink_;

 public:
  Client client{uplink_, *this};
};

// A birth or a death copies names, a buffer grows when it is fuller than ever before, and the
// recording hands over a block every ten seconds. Whatever else allocated, even once a second,
// would do so on far more ticks than this allows.
TEST(RoomTicks, AllocateOnlyForBirthsDeathsAndBuffersThatGrow) {
  constexpr int kWarmUpTicks = 1800;
  constexpr int kMeasuredTicks = 1800;
  const std::size_t at_start = allocations;
  Room room({.bots = 20, .bots_stay = true, .party = true, .records = true}, 1);
  ASSERT_GT(allocations, at_start) << "allocations are not being counted";
  std::list<PreallocatedPlayer> players;
  for (int i = 0; i < 4; ++i) {
    players.emplace_back(room, "A name too long to be inline " + std::to_string(i));
  }

  int quiet_ticks = 0;
  int allocating_ticks = 0;
  for (int tick = 0; tick < kWarmUpTicks + kMeasuredTicks; ++tick) {
    const std::size_t snakes = room.world().snakes.size();
    const std::size_t before = allocations;
    room.tick();
    const bool allocated = allocations != before;
    if (tick >= kWarmUpTicks && room.world().deaths.empty() &&
        room.world().snakes.size() == snakes) {
      ++quiet_ticks;
      allocating_ticks += allocated ? 1 : 0;
    }
    for (PreallocatedPlayer& player : players) {
      player.play(tick * 1000.0 / room.world().rules.tick_rate);
    }
  }
  EXPECT_EQ(players.front().client.replica().tick, room.world().tick);
  EXPECT_GT(quiet_ticks, kMeasuredTicks * 9 / 10);
  EXPECT_LT(allocating_ticks, quiet_ticks / 100);
}

}  // namespace
}  // namespace coil::room
