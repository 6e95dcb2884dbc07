// Where things are in the picture, whose pixels are 20 units wide for the smallest snake.
#include "tests/agent/scene.hpp"

namespace coil::agent {
namespace {

int pixel(const Picture& picture, Channel channel, int column, int row) {
  return picture[static_cast<std::size_t>(channel)][row * kPictureSize + column];
}

std::ptrdiff_t painted(const Picture& picture, Channel channel) {
  return std::ranges::count_if(picture[static_cast<std::size_t>(channel)], std::identity());
}

TEST(Pictures, FaceUpWithTheHeadAtTheCentre) {
  Scene scene;
  scene.add_orb(212, 112, 2);
  scene.add_orb(212, 112, 3);
  scene.add_snake(110, -210, 0);
  const Picture picture = scene.picture();
  EXPECT_EQ(pixel(picture, Channel::kFood, 24 + 5, 23 - 10), 5 * 32);
  EXPECT_EQ(painted(picture, Channel::kFood), 1);
  EXPECT_EQ(pixel(picture, Channel::kOwnSide, 24, 23), 255);
  EXPECT_EQ(pixel(picture, Channel::kOwnSide, 24, 28), 128);
  EXPECT_EQ(pixel(picture, Channel::kOwnSide, 24, 20), 0);
  EXPECT_EQ(pixel(picture, Channel::kOpponents, 23 - 10, 23 - 5), 255);
  EXPECT_EQ(pixel(picture, Channel::kOpponents, 23 - 10, 23), 128);
  EXPECT_EQ(painted(picture, Channel::kOutside), 0);
}

TEST(Pictures, ShowWhatIsBeyondTheBorderAndTheWayToAFarGoal) {
  Scene scene;
  scene.world().border = {arena::Shape::kRectangle, engine::to_subunits(1200),
                          engine::to_subunits(5000)};
  scene.world().goal = {Scene::place(10, 3000), engine::to_subunits(300)};
  const Picture picture = scene.picture();
  EXPECT_EQ(painted(picture, Channel::kOutside), 14 * kPictureSize);
  EXPECT_EQ(pixel(picture, Channel::kOutside, 13, 0), 255);
  EXPECT_EQ(painted(picture, Channel::kGoal), 1);
  EXPECT_EQ(pixel(picture, Channel::kGoal, 47, 23), 128);
}

}  // namespace
}  // namespace coil::agent
