// What a room records: clips, and a private room's rounds.
#include <gmock/gmock.h>

#include "tests/replay/playing.hpp"
#include "tests/room/private_room.hpp"

namespace coil::room {
namespace {

RoomOptions recorded(RoomOptions options) {
  options.records = true;
  return options;
}

std::optional<replay::Playback> clip_of(FakeGame& game, const std::string& token) {
  const std::optional<replay::Clip> clip = game.room.clip_for(*game.room.seat_of(token));
  return clip ? std::optional(replay::played(write_file(to_replay(*clip)))) : std::nullopt;
}

// It circles, so that it lives for as long as the test needs.
FakePlayer& join_circling(FakeGame& game, const std::string& name) {
  FakePlayer& player = settle(game, name);
  player.frame_ms = 100;
  player.before_draw = [](FakePlayer& self) {
    if (const SeenSnake* own = self.client.replica().own()) {
      self.client.steer(arena::Steer::towards(own->snake.heading + engine::kQuarterTurn));
    }
  };
  return player;
}

TEST(Clips, AreTheHalfMinuteToJustAfterTheDeathForThreeMinutes) {
  FakeGame game(recorded(quiet_room()));
  const FakePlayer& ada = join_circling(game, "Ada");
  game.run(135);
  game.room.kill("Ada", arena::Cause::kKilled);
  game.run(0.1);
  ASSERT_EQ(ada.death_notices.size(), 1U);
  const std::uint32_t death_tick = *game.room.seat_of("Ada")->clip_tick;

  game.run(replay::kClipKeptSeconds);
  std::optional<replay::Playback> clip = clip_of(game, "Ada");
  ASSERT_TRUE(clip);
  const replay::Header header = clip->header();
  EXPECT_EQ(header.last_tick - header.first_tick, 30U * 30);
  clip->seek(header.last_tick - 61);
  EXPECT_TRUE(clip->match().state().find(header.subject)->snake);
  clip->step();
  EXPECT_EQ(clip->match().world().tick, death_tick);
  EXPECT_FALSE(clip->match().state().find(header.subject)->snake);
}

TEST(Clips, AreGoneOnceTheRoomHasMovedOnAndNeedARoomThatRecords) {
  RoomOptions options = recorded(quiet_room());
  options.idle_seconds = 1000;
  FakeGame game(options);
  join_circling(game, "Ada");
  game.room.kill("Ada", arena::Cause::kKilled);
  game.run(5);
  EXPECT_TRUE(clip_of(game, "Ada"));
  game.run(345);
  EXPECT_FALSE(clip_of(game, "Ada"));

  FakeGame unrecorded(quiet_room());
  settle(unrecorded, "Ada");
  EXPECT_FALSE(clip_of(unrecorded, "Ada"));
}

TEST(RoundRecordings, GoOnInANewOneWhenTheRoomIsRestoredAndMarkTheKills) {
  FakeGame game(recorded(private_room()));
  FakePlayer& ada = admit(game, "Ada", true);
  FakePlayer& bob = admit(game, "Bob", false);
  EXPECT_TRUE(game.room.take_events().round_blocks.empty());
  game.room.submit(StartRound{600});
  game.run(1);
  run_into(game, bob, ada);
  const SavedRoom saved = game.room.save();
  const std::string first = write_file(replay_of_round(game.room.take_events().round_blocks));
  const replay::Playback before = replay::played(first);
  EXPECT_EQ(before.match().hash(), game.room.match().hash());
  const replay::Block& block = before.blocks().back();
  ASSERT_EQ(block.kills.size(), 1U);
  EXPECT_EQ(block.names[block.kills[0].names].text + block.names[block.kills[0].names + 1].text,
            "AdaBob");

  FakeGame restored(recorded(private_room()), saved);
  restored.connect("Ada");
  restored.run(1);
  restored.room.submit(EndRound{});
  restored.room.apply_commands();
  const std::vector<replay::RecordedBlock> rest = restored.room.take_events().round_blocks;
  ASSERT_FALSE(rest.empty());
  EXPECT_EQ(rest[0].place->block, 0);
  EXPECT_EQ(replay::played(write_file(replay_of_round(rest))).match().hash(),
            restored.room.match().hash());
}

}  // namespace
}  // namespace coil::room
