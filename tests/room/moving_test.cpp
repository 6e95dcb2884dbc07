// A room's people going on in another room.
#include <gmock/gmock.h>

#include "tests/room/staging.hpp"

namespace coil::room {
namespace {

// An account that has played for five seconds and weighs 500.
RoomContents pack_one_player(FakeGame& game) {
  game.admit({.token = "ann", .profile = {"ann"}, .account = 7});
  game.run(5.5);
  game.room.amend(game.snake_id("ann"),
                  [](arena::Snake& snake, arena::Body&) { snake.mass = 500; });
  return game.room.pack();
}

TEST(Moves, EndNoLifeAndOneWhoNeverComesBackDiesAsTheyWere) {
  FakeGame old_home(quiet_room());
  FakeGame new_home(quiet_room());
  new_home.room.unpack(pack_one_player(old_home));
  old_home.room.send_on();
  EXPECT_THAT(old_home.room.take_news().results, ::testing::IsEmpty());
  EXPECT_EQ(old_home.room.people(), 0);

  new_home.run(11);
  EXPECT_THAT(new_home.room.take_news().results,
              ::testing::ElementsAre(::testing::FieldsAre(7, 500, 0, 5, true, ::testing::_)));
}

TEST(Moves, NameALifeAlikeInBothRoomsSoThatItCannotCountTwice) {
  FakeGame old_home(quiet_room());
  FakeGame new_home(quiet_room());
  new_home.room.unpack(pack_one_player(old_home));
  old_home.room.close(engine::CloseReason::kStopping);
  new_home.run(11);
  EXPECT_EQ(old_home.room.take_news().results.at(0).life,
            new_home.room.take_news().results.at(0).life);
}

}  // namespace
}  // namespace coil::room
