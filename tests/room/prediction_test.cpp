#include "tests/property.hpp"
#include "tests/room/staging.hpp"

namespace coil::room {
namespace {

using arena::at;
using engine::Vec;

void weave(FakeGame& game, FakePlayer& player) {
  player.before_draw = [&game](FakePlayer& p) {
    p.client.steer(arena::Steer::towards(
        arena::degrees(static_cast<float>(std::fmod(game.now_ms() / 9, 360)))));
  };
}

TEST(Prediction, OwnSnakeAnswersSteeringInTheNextDrawnFrame) {
  testing::for_seeds(20, [](std::uint64_t seed) {
    FakeGame game(quiet_room(), seed);
    FakePlayer& player = settle(game, "ann", {100, 20});
    game.run(static_cast<double>(seed % 21) * 0.007);
    ASSERT_EQ(player.client.prediction().own()->heading_radians(), 0);
    player.client.steer(arena::Steer::towards(arena::degrees(90)));
    std::vector<float> headings;
    player.after_draw = [&](FakePlayer& p) {
      headings.push_back(p.client.prediction().own()->heading_radians());
    };
    game.run(0.02);
    EXPECT_GT(headings.at(0), 0);
  });
}

TEST(Prediction, NeedsNoCorrectionOnceTheLeadFitsASteadyLink) {
  for (const int round_trip_ms : {0, 100, 400}) {
    FakeGame game(quiet_room());
    FakePlayer& player = settle(game, "ann", {round_trip_ms});
    weave(game, player);
    game.run(6);
    const std::uint64_t late = game.room.counters().late_inputs;
    float worst = 0;
    player.after_draw = [&](FakePlayer& p) {
      worst = std::max(worst, p.client.prediction().correction());
    };
    game.run(5);
    EXPECT_EQ(worst, 0);
    EXPECT_EQ(game.room.counters().late_inputs, late);
    EXPECT_NEAR(player.client.input().ping_ms(), round_trip_ms + 17, 17);
    // And no more lead than it takes.
    EXPECT_LT(player.client.input().time() - game.world().tick, round_trip_ms / 2.0 * 0.03 + 2.6);
  }
}

TEST(Prediction, TheLeadGrowsToFitJitter) {
  FakeGame game(quiet_room());
  FakePlayer& player = settle(game, "ann", {200, 80});
  weave(game, player);
  game.run(10);
  const std::uint64_t late = game.room.counters().late_inputs;
  game.run(20);
  EXPECT_LT(game.room.counters().late_inputs - late, 600 / 20);
}

TEST(Prediction, SpeedAndInputRateAreTheSameAtAnyRefreshRate) {
  for (const double hertz : {30, 60, 144, 360}) {
    FakeGame game(quiet_room());
    FakePlayer& player = game.join("ann", {.round_trip_ms = 50});
    player.frame_ms = 1000 / hertz;
    weave(game, player);
    game.run(4);

    const std::uint64_t inputs = player.client.input().inputs_sent();
    float distance = 0;
    Vec last = player.client.prediction().own()->place(0);
    player.after_draw = [&](FakePlayer& p) {
      const Vec head = p.client.prediction().own()->place(0);
      distance += length(head - std::exchange(last, head));
    };
    game.run(5);
    EXPECT_NEAR(distance / 5, 180, 4) << hertz;
    EXPECT_NEAR(player.client.input().inputs_sent() - inputs, 150, 4) << hertz;
  }
}

TEST(Prediction, SteadySteeringSendsOnlyHeartbeats) {
  FakeGame game(quiet_room());
  FakePlayer& player = settle(game, "ann");
  player.before_draw = [](FakePlayer& p) { p.client.steer({0}); };
  const std::size_t sent = player.up.messages_sent;
  game.run(10);
  EXPECT_NEAR(player.up.messages_sent - sent, 19, 3);
}

TEST(Prediction, AnotherSnakesSurpriseIsEasedOutNotJumped) {
  FakeGame game(quiet_room());
  FakePlayer& watcher = settle(game, "watcher", {.round_trip_ms = 300});
  FakePlayer& other = settle(game, "other");
  const SnakeKey key = game.snake_id("other").index;
  const auto head = [&] {
    const auto snakes = watcher.client.prediction().snakes();
    return std::ranges::find(snakes, key, &PredictedSnake::key)->place(0);
  };
  Vec last = head();
  float longest_stride = 0;
  watcher.after_draw = [&](FakePlayer& /*player*/) {
    longest_stride = std::max(longest_stride, length(head() - last));
    last = head();
  };
  other.client.steer(arena::Steer::towards(arena::degrees(90)));
  game.run(1.5);
  // The guess was about 40 units off, and a frame's usual stride is 3.
  EXPECT_LT(longest_stride, 14);
  const Vec truth = to_units(game.world().bodies[game.snake_id("other")].head());
  EXPECT_NEAR(head().x, truth.x, 0.5);
}

TEST(Prediction, StopsAtTheLastTickThatCanBeNamed) {
  Prediction prediction;
  prediction.update(Replica{.tick = UINT32_MAX - 1}, true, {.time = UINT32_MAX + 3.0}, 0);
  EXPECT_EQ(prediction.time(), UINT32_MAX);
}

TEST(Prediction, NeverForeseesADeath) {
  FakeGame game(quiet_room());
  FakePlayer& player = settle(game, "ann", {.round_trip_ms = 400});
  const float edge = engine::to_units(game.world().border.half_width);
  put(game, player, at(edge - 200, 0), 0);
  float furthest = 0;
  player.after_draw = [&](FakePlayer& p) {
    const PredictedSnake* own = p.client.prediction().own();
    ASSERT_EQ(own == nullptr, !p.death_notices.empty());
    if (own != nullptr) furthest = own->place(0).x;
  };
  game.run(2);
  EXPECT_EQ(player.death_notices.size(), 1);
  EXPECT_GT(furthest, edge);
}

}  // namespace
}  // namespace coil::room
