// The compressed parts of the server's messages lose nothing.
#include "protocol/server_messages.hpp"
#include "tests/property.hpp"

namespace coil::protocol {
namespace {

template <class Value>
Value sent(const Value& value) {
  engine::BitWriter writer;
  Value copy;
  EXPECT_TRUE(engine::decode(engine::encode(value, writer), copy));
  return copy;
}

TEST(Codec, KeepsAnyBody) {
  testing::for_seeds(300, [](std::uint64_t seed) {
    engine::Random random(seed);
    // From all on one spot, to leaps between the corners of the world.
    const std::int32_t leap = 1 << random.below(28);
    const auto next = [&](std::int32_t from) {
      return std::clamp(from + random.between(1 - leap, leap - 1), -engine::kMaxCoordinate,
                        engine::kMaxCoordinate);
    };
    arena::Body body{.count = random.between(2, arena::kMaxSegments)};
    engine::Point place;
    for (int i = 0; i < body.count; ++i) {
      place.x = next(place.x);
      place.y = next(place.y);
      body.points[i] = place;
    }
    EXPECT_TRUE(sent(body) == body);
  });
}

TEST(Codec, KeepsAnyOrbs) {
  testing::for_seeds(300, [](std::uint64_t seed) {
    engine::Random random(seed);
    std::vector<arena::Orb> orbs(random.below(arena::kMaxOrbsInChunk + 1));
    for (arena::Orb& orb : orbs) {
      orb.x = random.below(1 << arena::kOrbStepBits);
      orb.y = random.below(1 << arena::kOrbStepBits);
      orb.hue = random.chance(0.3F) ? arena::hue_at_step(orb.x, orb.y) : 255 * random.below(2);
      orb.mass = random.chance(0.1F) ? arena::kMaxMass : random.below(5);
    }
    EXPECT_TRUE(sent(orbs) == orbs);
  });
}

TEST(Codec, ReadsOrbsOnlyFromTheBitsThatItWouldWrite) {
  int readable = 0;
  testing::for_seeds(300, [&](std::uint64_t seed) {
    engine::Random random(seed);
    std::vector<arena::Orb> orbs{{1, 2, 3, 4}, {5, 6, 2, 4}, {7, 8, arena::hue_at_step(7, 8), 1}};
    engine::BitWriter writer;
    const engine::Bytes good = engine::encode(orbs, writer);
    std::vector<std::uint8_t> damaged(good.begin(), good.end());
    damaged[random.below(static_cast<int>(damaged.size()))] ^= 1U << random.below(8);
    if (!engine::decode(damaged, orbs)) return;
    ++readable;
    EXPECT_TRUE(std::ranges::equal(engine::encode(orbs, writer), damaged));
  });
  EXPECT_GT(readable, 0);
}

TEST(Codec, KeepsAnyChangeOfSteering) {
  for (int heading = 0; heading < SnakeChange::kHeadings; ++heading) {
    arena::Snake snake{.steer = {1000, true}, .frozen = true};
    const arena::Steer wanted{static_cast<std::uint16_t>(heading), heading % 2 == 0};
    arena::Body body;
    follow(sent(SnakeChange::between(snake.steer, wanted, heading % 3)), snake, body, {});
    EXPECT_TRUE(snake.steer == wanted);
    EXPECT_EQ(snake.mass, heading % 3);
  }
}

Standings random_standings(engine::Random& random) {
  Standings standings{.snakes = random.next(), .people = random.next()};
  standings.top.resize(random.below(kLeaders + 1));
  for (Leader& leader : standings.top) {
    // Few enough kinds that a row often has its like in other standings.
    leader.key = random.below(3);
    leader.badge.name = random.chance(0.5F) ? "Ada" : "Bo";
    leader.kills = random.below(2);
    leader.mass = random.between(0, arena::kMaxMass);
  }
  for (std::uint32_t& row : standings.minimap) {
    row = random.chance(0.5F) ? 0 : random.next();
  }
  return standings;
}

TEST(Codec, BringsAnyStandingsToAnyOthers) {
  testing::for_seeds(300, [](std::uint64_t seed) {
    engine::Random random(seed);
    const Standings from = random_standings(random);
    const Standings to = random_standings(random);
    StandingsUpdate update;
    for (const Standings* known : {&from, static_cast<const Standings*>(nullptr)}) {
      find_update(known, to, update);
      EXPECT_TRUE(updated(from, sent(update)) == to);
    }
  });
}

}  // namespace
}  // namespace coil::protocol
