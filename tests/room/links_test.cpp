#include "tests/property.hpp"
#include "tests/room/staging.hpp"

namespace coil::room {
namespace {

using engine::CloseReason;
using Packet = std::vector<std::uint8_t>;

template <class... Messages>
Packet packet_of(const Messages&... messages) {
  engine::BitWriter writer;
  (ClientPacket::write(writer, messages), ...);
  return {writer.bytes().begin(), writer.bytes().end()};
}

TEST(BadPackets, CloseOnlyTheirSenderWithAReason) {
  Packet cut = packet_of(Input{});
  cut.pop_back();
  Packet too_long;
  while (too_long.size() <= kMaxClientPacketBytes) {
    const Packet two_plays = packet_of(Play{}, Play{});
    too_long.insert(too_long.end(), two_plays.begin(), two_plays.end());
  }
  for (const Packet& bad : {cut, too_long, Packet{}, Packet{0}, Packet{0x0f}, packet_of(Hello{}),
                            packet_of(Sit{"ann"})}) {
    FakeGame game(quiet_room());
    const FakePlayer& ann = settle(game, "ann");
    FakePlayer& sender = settle(game, "sender");
    sender.up.send(bad);
    game.run(1);
    EXPECT_EQ(sender.down.closed, CloseReason::kMalformed);
    EXPECT_FALSE(ann.down.closed);
    EXPECT_EQ(ann.client.replica().tick, game.world().tick);
  }
}

std::optional<CloseReason> answer_to_first_packet(const Packet& packet, double seconds) {
  FakeGame game(quiet_room());
  game.room.reserve({"ann"});
  const double now_ms = 0;
  Pipe pipe(now_ms, {}, 1);
  game.room.receive(game.room.connect(pipe), packet);
  game.run(seconds);
  return pipe.closed;
}

TEST(Handshake, AnotherBuildIsToldSoWhateverElseItSends) {
  Packet packet = packet_of(Hello{compatibility_id() + 1});
  packet.insert(packet.end(), {0xff, 0xff, 0xff});
  EXPECT_EQ(answer_to_first_packet(packet, 0), CloseReason::kOutdated);
}

TEST(Handshake, MustComeFirstAndInTime) {
  EXPECT_EQ(answer_to_first_packet(packet_of(Input{}), 0), CloseReason::kMalformed);
  EXPECT_EQ(answer_to_first_packet(packet_of(Sit{"ann"}), 0), CloseReason::kMalformed);
  EXPECT_EQ(answer_to_first_packet(packet_of(Hello{}), 4.9), std::nullopt);
  EXPECT_EQ(answer_to_first_packet(packet_of(Hello{}), 5.1), CloseReason::kTimedOut);
}

TEST(Floods, AreClosed) {
  FakeGame game(quiet_room());
  FakePlayer& player = settle(game, "ann");
  player.frame_ms = 1;
  player.before_draw = [](FakePlayer& p) { p.client.ask(Play{}); };
  game.run(1);
  EXPECT_EQ(player.down.closed, CloseReason::kFlooding);
}

TEST(Floods, OfRefreshesGetOneFreshViewASecond) {
  FakeGame game(quiet_room());
  FakePlayer& player = settle(game, "ann");
  player.frame_ms = 40;
  player.before_draw = [](FakePlayer& p) { p.up.send(packet_of(Refresh{})); };
  game.run(5);
  EXPECT_LE(game.room.counters().fresh_views, 7);
}

void steer_restlessly(FakePlayer& player) {
  player.client.steer(arena::Steer::towards(player.random.next()));
}

TEST(SlowReaders, GetNoMoreAfterTwoSecondsAndAFreshViewWhenTheyReturn) {
  for (const bool also_silent : {false, true}) {
    FakeGame game(quiet_room());
    FakePlayer& player = settle(game, "ann");
    player.before_draw = steer_restlessly;
    player.down.blocked_until_ms = game.now_ms() + 10'000;
    if (also_silent) player.up.blocked_until_ms = player.down.blocked_until_ms;
    game.run(2.2);
    const std::size_t sent = player.down.bytes_sent;
    game.run(7.7);
    EXPECT_EQ(player.down.bytes_sent, sent);

    game.run(1);
    EXPECT_FALSE(player.down.closed);
    EXPECT_EQ(game.room.counters().fresh_views, 2);
    EXPECT_EQ(player.client.replica().tick, game.world().tick);
    EXPECT_EQ(player.client.desyncs(), 0);
    EXPECT_NEAR(player.client.input().time(), game.world().tick, 3);
  }
}

TEST(SlowReaders, StillLearnOfTheirDeath) {
  FakeGame game(quiet_room());
  FakePlayer& player = settle(game, "ann");
  put(game, player, {game.world().border.half_width - 900 * engine::kSubunits, 0}, 0);
  player.down.blocked_until_ms = game.now_ms() + 8000;
  game.run(9);
  ASSERT_EQ(player.death_notices.size(), 1);
  EXPECT_EQ(player.death_notices[0].cause, arena::Cause::kBorder);
  EXPECT_EQ(player.client.replica().own(), nullptr);
}

TEST(Stalls, TheLastSteeringHoldsThroughHalfASecondAndTheBurstIsNoOffence) {
  FakeGame game(quiet_room());
  FakePlayer& player = settle(game, "ann", {.round_trip_ms = 100});
  player.client.steer({100});
  game.run(1);
  player.up.blocked_until_ms = player.down.blocked_until_ms = game.now_ms() + 500;
  player.before_draw = steer_restlessly;
  game.run(0.4);
  player.before_draw = nullptr;
  player.client.steer({300});
  game.run(0.09);
  EXPECT_EQ(snake_of(game, player).steer.heading, 100);
  EXPECT_TRUE(player.client.input().link_is_poor(game.now_ms()));

  game.run(0.15);
  EXPECT_EQ(snake_of(game, player).steer.heading, 300);
  game.run(5);
  EXPECT_FALSE(player.down.closed);
  EXPECT_EQ(game.room.counters().fresh_views, 1);
  EXPECT_FALSE(player.client.input().link_is_poor(game.now_ms()));
}

TEST(Stalls, AfterTheServerSleepsTheGameGoesOnFromWhereItWas) {
  for (const double sleep_seconds : {0.4, 1.5, 60.0}) {
    FakeGame game(quiet_room());
    FakePlayer& player = settle(game, "ann", {.round_trip_ms = 40});
    player.before_draw = steer_restlessly;
    const std::uint32_t tick = game.world().tick;
    game.asleep_until_ms = game.now_ms() + sleep_seconds * 1000;
    game.run(sleep_seconds + 2);
    EXPECT_NEAR(game.world().tick, tick + 60, 1);
    EXPECT_FALSE(player.down.closed);
    EXPECT_NEAR(player.client.input().time(), game.world().tick + 2, 2) << sleep_seconds;
  }
}

TEST(Stalls, OfThePageItselfAreNotBlamedOnTheLink) {
  FakeGame game(quiet_room());
  FakePlayer& player = settle(game, "ann");
  player.frame_ms = 400;
  player.after_draw = [&](FakePlayer& p) {
    EXPECT_FALSE(p.client.input().link_is_poor(game.now_ms()));
    p.down.blocked_until_ms = game.now_ms() + 399;
  };
  game.run(10);
}

TEST(HiddenTabs, StayConnectedAndResumeWithNoCatchingUp) {
  RoomOptions options = quiet_room();
  options.rules.speed_small = 20;
  FakeGame game(options);
  FakePlayer& player = settle(game, "ann", {.round_trip_ms = 60});
  player.frame_ms = 0;
  game.run(60);
  const std::size_t sent = player.up.messages_sent;
  player.frame_ms = 16;
  game.run(0.02);
  EXPECT_LE(player.up.messages_sent, sent + 2);
  EXPECT_FALSE(player.down.closed);
  EXPECT_EQ(game.room.counters().fresh_views, 1);
  EXPECT_NEAR(player.client.prediction().time(), game.world().tick + 2, 2);
}

TEST(Inputs, ApplyOnTheirTickLateOnesOnTheNextAndFarOnesNever) {
  FakeGame game(quiet_room());
  FakePlayer& player = settle(game, "ann");
  const auto send = [&](std::int32_t ticks_ahead, std::uint16_t heading) {
    game.room.receive(player.link, packet_of(Input{game.world().tick + ticks_ahead, {heading}}));
  };
  const auto heading_after = [&](int ticks) {
    for (int i = 0; i < ticks; ++i) {
      game.room.tick();
    }
    return snake_of(game, player).steer.heading;
  };
  send(3, 10);
  EXPECT_EQ(heading_after(2), 0);
  EXPECT_EQ(heading_after(1), 10);

  send(-5, 20);
  send(-9, 30);
  EXPECT_EQ(heading_after(1), 30);

  send(10, 40);
  send(2, 50);
  EXPECT_EQ(heading_after(20), 50);

  send(70, 60);
  EXPECT_EQ(heading_after(80), 50);
}

}  // namespace
}  // namespace coil::room
