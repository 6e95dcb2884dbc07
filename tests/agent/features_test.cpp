// What each feature says, and what none may tell.
#include "agent/action.hpp"
#include "tests/agent/scene.hpp"

namespace coil::agent {
namespace {

using testing::Each;
using testing::FloatNear;

constexpr int kLeft = 4;
constexpr int kAhead = 8;
constexpr int kRight = 12;

auto is_closeness_of(float distance) {
  return FloatNear(1 - distance / Scene::kReach, 0.002F);
}

TEST(Features, AreNamedOnceEachAndInOrder) {
  std::size_t next = 0;
  for (const FeatureRow& row : kFeatureRows) {
    EXPECT_EQ(row.first, next) << row.name;
    next += row.count;
  }
  EXPECT_EQ(next, kFeatureCount);
}

TEST(Features, AddUpTheFoodOfEachSectorByItsCloseness) {
  Scene scene;
  scene.add_orb(0, 240, 20);
  scene.add_orb(120, 0, 4);
  scene.add_orb(360, 0, 4);
  const Features seen = scene.features();
  Sectors expected{};
  expected[kRight] = 10.F / 20;
  expected[kAhead] = 4.F / 14;
  EXPECT_THAT(seen.food, testing::Pointwise(FloatNear(0.001F), expected));
  EXPECT_EQ(seen.orb_turn, 0);
  EXPECT_THAT(seen.orb_closeness, is_closeness_of(120));
}

TEST(Features, CountEveryOrbOfACrowd) {
  Scene scene;
  for (int i = 0; i < 100; ++i) {
    for (const float right : {-240.F, 240.F}) {
      scene.add_orb(0, right, 1);
    }
    scene.add_orb(-240, 0, 1);
  }
  const Features seen = scene.features();
  for (const int sector : {0, kLeft, kRight}) {
    EXPECT_NEAR(seen.food[sector], 50.F / 60, 0.001);
  }
}

TEST(Features, ShowWhereABodyWouldBeTouchedAndHowItsHeadMoves) {
  Scene scene;
  scene.add_snake(200, 0, 180);
  scene.add_snake(0, -100, 90, 20'000);
  const Features seen = scene.features();
  EXPECT_THAT(seen.bodies[kAhead], is_closeness_of(200 - 15 - 15));
  EXPECT_THAT(seen.bodies[kLeft], is_closeness_of(100 - 15 - 70));
  EXPECT_EQ(seen.bodies[kRight], 0);

  const auto is = [](PerRival values) { return testing::Pointwise(FloatNear(0.002F), values); };
  EXPECT_THAT(seen.rival_turn, is({-0.5F, 0}));
  EXPECT_THAT(seen.rival_closeness, is({1 - 100 / Scene::kReach, 1 - 200 / Scene::kReach}));
  EXPECT_THAT(seen.rival_moves_ahead, is({0, -1}));
  EXPECT_THAT(seen.rival_moves_right, is({1, 0}));
  EXPECT_THAT(seen.rival_size, is({1, 0}));
}

TEST(Features, TellATeamMateFromADanger) {
  Scene scene;
  const engine::Id mate = scene.add_snake(0, 100, 0);
  scene.world().snakes[mate].team = scene.world().snakes[scene.own].team = 1;
  const Features seen = scene.features();
  EXPECT_THAT(seen.bodies, Each(0));
  EXPECT_THAT(seen.rival_closeness, Each(0));
  EXPECT_EQ(seen.team_mate_turn, 0.5F);
  EXPECT_THAT(seen.team_mate_closeness, is_closeness_of(100));
}

TEST(Features, ShowTheOwnBodyOnlyIfItIsDeadly) {
  Scene scene;
  EXPECT_THAT(scene.features().bodies, Each(0));
  scene.world().rules.self_collision = true;
  EXPECT_THAT(scene.features().bodies[0], is_closeness_of(8 * 15 - 30));
}

TEST(Features, ShowWhereTheBorderOfEitherShapeWouldBeTouched) {
  Scene scene;
  const std::int32_t half = engine::to_subunits(1115);
  scene.world().border = {arena::Shape::kCircle, half, half};
  Features seen = scene.features();
  EXPECT_THAT(seen.border[kLeft], is_closeness_of(100));
  EXPECT_THAT(seen.border[kAhead], is_closeness_of(458.3F));
  EXPECT_EQ(seen.border[kRight], 0);

  scene.world().border = {arena::Shape::kRectangle, half, engine::to_subunits(215)};
  seen = scene.features();
  EXPECT_THAT(seen.border[kLeft], is_closeness_of(100));
  EXPECT_THAT(seen.border[kAhead], is_closeness_of(200));
  EXPECT_THAT(seen.border[10], is_closeness_of(282.8F));
  EXPECT_EQ(seen.border[kRight], 0);
}

TEST(Features, PointToTheGoalFromAnyDistance) {
  Scene scene;
  scene.world().goal = {Scene::place(0, 3000), engine::to_subunits(1000)};
  Features seen = scene.features();
  EXPECT_EQ(std::tuple(seen.goal_turn, seen.goal_closeness, seen.in_goal),
            std::tuple(0.5F, 0.25F, 0.F));
  scene.world().goal->centre = Scene::place(0, 0);
  seen = scene.features();
  EXPECT_EQ(std::pair(seen.goal_closeness, seen.in_goal), std::pair(1.F, 1.F));
}

TEST(AgentViews, TellNothingOfWhatIsOffTheScreen) {
  Scene scene;
  const Features features = scene.features();
  const Picture picture = scene.picture();
  for (const auto& [ahead, right] : {std::pair(0.F, 810.F), {-810.F, 0.F}, {900.F, -900.F}}) {
    scene.add_orb(ahead, right, 1000);
  }
  scene.add_snake(810, 0, 180, 20'000);
  EXPECT_EQ(scene.features(), features);
  EXPECT_EQ(scene.picture(), picture);
}

TEST(Actions, TurnFromTheSeenHeadingAndKeepTheirSideAtAHalfTurn) {
  const engine::Angle heading = arena::degrees(90);
  const auto turn_of = [&](float turn) {
    return turn_from(heading, Action{turn}.steer_from(heading).angle());
  };
  EXPECT_EQ(turn_of(0.25F), 0.25F);
  EXPECT_EQ(turn_of(-0.5F), -0.5F);
  EXPECT_NEAR(turn_of(1), 0.99, 0.002);
  EXPECT_NEAR(turn_of(-1e30F), -0.99, 0.002);
}

}  // namespace
}  // namespace coil::agent
