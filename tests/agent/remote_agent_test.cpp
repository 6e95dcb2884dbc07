// An agent in a real room, on a fake clock and link.
#include "agent/remote_agent.hpp"

#include <gmock/gmock.h>

#include "agent/features.hpp"
#include "agent/picture.hpp"
#include "tests/room/fake_game.hpp"

namespace coil::agent {
namespace {

using room::Pipe;

struct RemoteGame {
  RemoteGame(room::RoomOptions options, int round_trip_ms)
      : room((options.info.allow_bots = true, options), 1),
        up(now_ms, {round_trip_ms}, 1),
        down(now_ms, {round_trip_ms}, 2) {
    room.reserve({.token = "robo", .profile = {.name = "Robo", .bot = true}, .identity = "robo"});
    agent.open("robo", now_ms);
  }

  void run(double seconds) {
    for (int tick = 0; tick < seconds * 30; ++tick) {
      now_ms += 1000. / 30;
      while (const auto packet = up.take()) {
        room.receive(link, *packet);
      }
      room.tick();
      while (const auto frame = down.take()) {
        ASSERT_TRUE(agent.receive(*frame, now_ms));
      }
      agent.advance(now_ms);
    }
  }
  engine::Id snake() const { return room.seat_of("robo")->snake; }

  double now_ms = 0;
  room::Room room;
  Pipe up;
  Pipe down;
  room::LinkId link = room.connect(down);
  RemoteAgent agent{up};
};

std::pair<Features, Picture> both_forms(View view) {
  // The client is a few ticks ahead.
  view.ticks_left.reset();
  std::pair<Features, Picture> forms;
  write_features(view, forms.first);
  write_picture(view, forms.second);
  return forms;
}

TEST(RemoteAgents, SeeExactlyWhatALocalOneWouldOnAStillField) {
  room::RoomOptions options{.seats = 4, .bots = 40, .mode = {*match::find_mode("hill"), 2, 50}};
  options.rules.power_ups = true;
  options.rules.power_up_density = 1;
  options.rules.world_area_per_snake = 0.1F;
  options.rules.world_area_min = 2;
  options.rules.shield_seconds = 30;
  RemoteGame game(options, 0);
  int with_rivals = 0;
  int compared = 0;
  for (int trial = 0; trial < 20; ++trial) {
    game.run(1);
    if (!game.snake()) continue;
    const std::vector snakes(game.room.world().snakes.ids().begin(),
                             game.room.world().snakes.ids().end());
    for (const engine::Id snake : snakes) {
      game.room.submit(match::FreezeSnake{snake});
    }
    game.run(0.3);
    const std::optional<View> remote = game.agent.look(game.now_ms);
    ASSERT_TRUE(remote);
    const View local = view_of(game.room.match(), game.snake());
    EXPECT_NEAR(*remote->ticks_left, *local.ticks_left, 4);
    const auto forms = both_forms(*remote);
    EXPECT_TRUE(forms == both_forms(local)) << trial;
    ++compared;
    with_rivals += forms.first.rival_closeness[0] > 0 ? 1 : 0;
    game.agent.act({0.1F});
    for (const engine::Id snake : snakes) {
      game.room.submit(match::ThawSnake{snake});
    }
  }
  EXPECT_GE(compared, 12);
  EXPECT_GE(with_rivals, 8);
}

TEST(RemoteAgents, TurnFromTheHeadingThatTheySawAndThenKeepThatHeading) {
  RemoteGame game(room::quiet_room(), 100);
  game.run(1);
  const engine::Angle heading = game.agent.look(game.now_ms).value().seen.snake().heading;
  game.agent.act({0.5F});
  game.run(5);
  EXPECT_NEAR(turn_from(heading, game.room.world().snakes[game.snake()].heading), 0.5, 0.002);
}

TEST(RemoteAgents, PlayAgainAfterADeathAndDropAnAnswerThatCameTooLate) {
  RemoteGame game(room::quiet_room(), 100);
  game.run(1);
  ASSERT_TRUE(game.agent.look(game.now_ms));
  game.room.kill("robo", arena::Cause::kKilled);
  game.run(1);
  EXPECT_FALSE(game.agent.look(game.now_ms));
  EXPECT_EQ(game.agent.take_deaths().size(), 1);
  game.run(2);
  ASSERT_TRUE(game.snake());
  const engine::Angle heading = game.room.world().snakes[game.snake()].heading;
  game.agent.act({0.5F});
  game.run(1);
  EXPECT_EQ(game.room.world().snakes[game.snake()].heading, heading);
}

}  // namespace
}  // namespace coil::agent
