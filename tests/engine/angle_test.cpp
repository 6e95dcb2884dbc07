#include "engine/angle.hpp"

#include <gtest/gtest.h>

namespace coil::engine {
namespace {

TEST(Angles, DirectionsAgreeWithTheCLibraryAllTheWayRound) {
  for (int angle = 0; angle < 2 * kHalfTurn; ++angle) {
    const double radians = angle * std::numbers::pi / kHalfTurn;
    ASSERT_NEAR(direction(angle).x, std::cos(radians), 1e-6) << angle;
    ASSERT_NEAR(direction(angle).y, std::sin(radians), 1e-6) << angle;
  }
}

TEST(Angles, AngleOfUndoesDirection) {
  for (int angle = 0; angle < 2 * kHalfTurn; ++angle) {
    ASSERT_LE(std::abs(turn_between(angle, angle_of(direction(angle) * 5000))), 1) << angle;
  }
  EXPECT_EQ(angle_of({}), 0);
}

TEST(Angles, TurnsGoTheShortWayRoundAndStopOnTheGoal) {
  EXPECT_EQ(turn_towards(100, 65000, 300), 65336);
  EXPECT_EQ(turn_towards(65000, 100, 300), 65300);
  EXPECT_EQ(turn_towards(65500, 100, 300), 100);
}

}  // namespace
}  // namespace coil::engine
