// A room that is saved, and goes on in another.
#include <gmock/gmock.h>

#include "tests/match/sealed.hpp"
#include "tests/room/private_room.hpp"

namespace coil::room {
namespace {

using engine::CloseReason;
using ::testing::ElementsAre;
using ::testing::FieldsAre;
using ::testing::IsEmpty;

// An account that has played for five seconds and weighs 500.
SavedRoom save_one_player(FakeGame& game) {
  FakePlayer& ann = game.admit({.token = "ann", .profile = {"ann"}, .account = 7});
  game.run(5.5);
  put(game, ann, {}, 0, 500);
  return game.room.save();
}

// As another build would have written it.
SavedRoom from_other_simulation(SavedRoom saved) {
  ++saved.snapshot[0];
  saved.snapshot = match::resealed(saved.snapshot);
  return saved;
}

TEST(SavedRooms, HoldTheVerySameMatch) {
  const RoomOptions options;
  FakeGame before(options);
  const FakeGame after(options, save_one_player(before));
  EXPECT_EQ(after.room.restored(), Restored::kExactly);
  EXPECT_EQ(after.room.match().hash(), before.room.match().hash());
}

TEST(SavedRooms, EndNoLifeAndRecordNoDeathForOneWhoNeverComesBack) {
  FakeGame before(quiet_room());
  FakeGame after(quiet_room(), save_one_player(before));
  before.room.hand_over(CloseReason::kMoved);
  EXPECT_THAT(before.room.take_events().results, IsEmpty());
  EXPECT_EQ(before.room.people(), 0);

  after.run(2 * kRejoinSeconds - 1);
  EXPECT_EQ(after.room.people(), 1);
  after.run(2);
  EXPECT_THAT(after.room.take_events().results,
              ElementsAre(FieldsAre(7, 500, 0, ::testing::_, false, ::testing::_, "free")));
}

TEST(SavedRooms, KeepALifesIdSoThatItCannotCountTwice) {
  FakeGame before(quiet_room());
  FakeGame after(quiet_room(), save_one_player(before));
  before.room.close(CloseReason::kStopping);
  after.room.close(CloseReason::kStopping);
  EXPECT_EQ(before.room.take_events().results.at(0).life,
            after.room.take_events().results.at(0).life);
}

TEST(SavedRooms, GiveANewLifeAfterACrashAnIdOfItsOwn) {
  FakeGame before(quiet_room());
  save_one_player(before);
  FakeGame after(quiet_room(), before.room.checkpoint());
  after.connect("ann").client.ask(Play{});
  after.run(0.5);
  EXPECT_EQ(after.world().snakes[after.snake_id("ann")].mass, 10);
  before.room.close(CloseReason::kStopping);
  after.room.close(CloseReason::kStopping);
  EXPECT_NE(before.room.take_events().results.at(0).life,
            after.room.take_events().results.at(0).life);
}

TEST(SavedRooms, HoldASnakeStillUntilItsPlayerIsBackAndThenShieldIt) {
  FakeGame before(quiet_room());
  settle(before, "bo");
  FakeGame after(quiet_room(), save_one_player(before));
  const engine::Id snake = after.snake_id("ann");
  const arena::Body body = after.world().bodies[snake];
  after.connect("bo");
  after.run(20);
  const FakePlayer& ann = after.connect("ann");
  after.run(0.9);
  EXPECT_EQ(after.world().bodies[snake], body);
  EXPECT_EQ(ann.client.replica().own()->body, body);
  after.run(0.3);
  EXPECT_NE(after.world().bodies[snake], body);
  EXPECT_FALSE(after.world().snakes[snake].solid());
  EXPECT_EQ(ann.client.desyncs(), 0);
}

TEST(SavedRooms, HoldNoSnakeLongerForAPlayerWhoKeepsReconnecting) {
  FakeGame before(quiet_room());
  FakeGame after(quiet_room(), save_one_player(before));
  for (int times = 0; times < 4; ++times) {
    after.connect("ann");
    after.run(0.4);
  }
  EXPECT_FALSE(after.world().snakes[after.snake_id("ann")].frozen);
}

TEST(SavedRooms, StillThawASnakeAfterASecondRestartButNotOneThatAnAdminFroze) {
  FakeGame first(quiet_room());
  settle(first, "bo");
  first.room.freeze("bo", true);
  FakeGame second(quiet_room(), save_one_player(first));
  second.connect("bo");
  second.run(0.5);
  FakeGame third(quiet_room(), second.room.save(), 3);
  const FakePlayer& ann = third.connect("ann");
  const FakePlayer& bo = third.connect("bo");
  third.run(2);
  EXPECT_FALSE(snake_of(third, ann).frozen);
  EXPECT_TRUE(snake_of(third, bo).frozen);
}

// The owner has one kill in a round of a minute, and weighs 1000.
class SavedRound : public ::testing::Test {
 protected:
  SavedRound() {
    FakePlayer& owner = admit(game, "owner", true);
    FakePlayer& ada = admit(game, "ada", false);
    game.room.submit(StartRound{60});
    game.run(1);
    run_into(game, ada, owner);
    ticks_left = game.room.match().round().ticks_left();
    mass = snake_of(game, owner).mass;
  }

  // Returns the size of the owner's snake.
  std::int32_t expect_the_round_to_go_on(const SavedRoom& saved, Restored how) const {
    FakeGame after(private_room(), saved);
    EXPECT_EQ(after.room.restored(), how);
    after.run(10);
    EXPECT_EQ(after.room.match().round().ticks_left(), ticks_left);
    FakePlayer& owner = after.connect("owner");
    owner.client.ask(Play{});
    after.run(0.6);
    EXPECT_EQ(owner.seating.role, Role::kOwner);
    EXPECT_EQ(owner.round.phase, RoundPhase::kRunning);
    EXPECT_THAT(names_of(owner.party.members), ElementsAre("owner", "ada"));
    EXPECT_EQ(owner.scores.top.at(0).figures.kills, 1);
    return snake_of(after, owner).mass;
  }

  FakeGame game{private_room()};
  std::uint32_t ticks_left = 0;
  std::int32_t mass = 0;
};

TEST_F(SavedRound, GoesOnExactly) {
  EXPECT_EQ(expect_the_round_to_go_on(game.room.save(), Restored::kExactly), mass);
}

TEST_F(SavedRound, KeepsScoresAndSizesUnderAnotherSimulation) {
  const SavedRoom saved = from_other_simulation(game.room.save());
  EXPECT_EQ(expect_the_round_to_go_on(saved, Restored::kFromSummary), mass);
}

TEST_F(SavedRound, GoesOnWithNewSnakesAfterACrash) {
  EXPECT_EQ(expect_the_round_to_go_on(game.room.checkpoint(), Restored::kFromSummary), 10);
}

TEST_F(SavedRound, GoesOnWithNewSnakesIfItsSnapshotIsDamaged) {
  SavedRoom saved = game.room.save();
  saved.snapshot[saved.snapshot.size() / 2] ^= 1;
  EXPECT_EQ(expect_the_round_to_go_on(saved, Restored::kDamaged), 10);
}

TEST_F(SavedRound, NeitherRepeatsAnOldDeathNorGivesASnakeUnaskedAfterACrash) {
  FakeGame after(private_room(), game.room.checkpoint());
  after.connect("owner");
  const FakePlayer& ada = after.connect("ada");
  after.run(0.5);
  EXPECT_THAT(ada.death_notices, IsEmpty());
  EXPECT_EQ(after.world().snakes.size(), 0);
}

TEST(SavedRooms, AreDueForACheckpointWhenAPlayerStartsOrStopsWatching) {
  FakeGame game(quiet_room());
  FakePlayer& ann = settle(game, "ann");
  game.room.kill("ann", arena::Cause::kKilled);
  game.run(0.2);
  const std::uint64_t revision = game.room.revision();
  ann.client.ask(Watch{});
  game.run(0.2);
  EXPECT_EQ(game.room.revision(), revision + 1);
  ann.client.ask(Play{});
  game.run(0.2);
  EXPECT_EQ(game.room.revision(), revision + 2);
}

TEST(SavedRooms, TakeOnNewSettingsAndGetANewFieldOnlyIfTheyNeedOne) {
  FakeGame before(quiet_room());
  const SavedRoom saved = save_one_player(before);
  const auto restore_with = [&](auto change) {
    RoomOptions options = quiet_room();
    change(options);
    FakeGame after(options, saved);
    const FakePlayer& ann = after.connect("ann");
    after.run(0.5);
    EXPECT_EQ(ann.client.replica().rules, options.rules);
    EXPECT_EQ(snake_of(after, ann).mass, 500);
    return after.room.restored();
  };
  using enum Restored;
  EXPECT_EQ(restore_with([](RoomOptions& options) { options.rules.boost_cost = 9; }), kExactly);
  EXPECT_EQ(restore_with([](RoomOptions& options) { options.seats = 2; }), kExactly);
  EXPECT_EQ(restore_with([](RoomOptions& options) { options.seats = 900; }), kFromSummary);
  EXPECT_EQ(restore_with([](RoomOptions& options) { options.rules.tick_rate = 60; }), kFromSummary);
  EXPECT_EQ(restore_with(
                [](RoomOptions& options) { options.rules.world_shape = arena::Shape::kRectangle; }),
            kFromSummary);
}

}  // namespace
}  // namespace coil::room
