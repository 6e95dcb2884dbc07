#include "tests/match/mode_game.hpp"

namespace coil::match {
namespace {

class HillMode : public ModeGame {
 protected:
  Zone ring() const { return *match.mode_status().zones[0]; }

  PlaceSnake in_ring(PlayerId id) const {
    return placed(
        id, ring().centre + engine::Vec{0, 60.0F * engine::kSubunits * static_cast<float>(id)});
  }
  PlaceSnake outside(PlayerId id) const {
    return placed(id, ring().centre + engine::Vec{0, 1.2F * static_cast<float>(ring().radius)});
  }
};

TEST_F(HillMode, ScoresThreeASecondAloneAndOneWhenShared) {
  open("hill", 2);
  start({60});
  step(match, {in_ring(1), outside(2)}, 2 * kSecond);
  EXPECT_EQ(player(1).score.points, 6);
  EXPECT_EQ(player(2).score.points, 0);
  EXPECT_TRUE(ring().colour);
  step(match, {in_ring(2)}, 2 * kSecond);
  EXPECT_EQ(player(1).score.points, 8);
  EXPECT_EQ(player(2).score.points, 2);
  EXPECT_FALSE(ring().colour);
}

TEST_F(HillMode, TeamMatesHoldItTogether) {
  open("hill", 3, 2);
  step(match, {SetTeam{1, 2}, SetTeam{2, 2}, SetTeam{3, 1}});
  start({60});
  step(match, {in_ring(1), in_ring(2), outside(3)}, kSecond);
  EXPECT_EQ(match.round().team_points, (TeamPoints{0, 6}));
  EXPECT_EQ(ring().team, 2);
}

TEST_F(HillMode, MovesToWhereItWasAnnounced) {
  open("hill", 1);
  start({90});
  const Zone first = ring();
  run(20);
  EXPECT_FALSE(match.mode_status().zones[1]);
  run(6);
  const Zone announced = match.mode_status().zones[1].value();
  run(5);
  EXPECT_EQ(ring().centre, announced.centre);
  EXPECT_NE(ring().centre, first.centre);
  EXPECT_GT(match.world().border.inset(ring().centre), ring().radius);
}

}  // namespace
}  // namespace coil::match
