// What goes on after SIGTERM or Ctrl-C and a start.
#include <thread>

#include <boost/json/parse.hpp>

#include "tests/restart/restarting_server.hpp"

namespace coil::server {
namespace {

using Restart = RestartingServer;

void play_until_closed(peer::Player& player) {
  while (player.play_frame()) {
  }
}

std::uint32_t round_ticks_left(const peer::Player& player) {
  return player.round.phase_deadline - player.client.replica().tick;
}

TEST_F(Restart, APublicSnakeIsBackWhereItWasAndMovesAgainAfterAMoment) {
  start();
  const peer::Reply seat = owner.join("Ada");
  for (const int signal : {SIGTERM, SIGINT}) {
    peer::Player before(port, seat);
    ASSERT_TRUE(before.play_until([&] { return before.snake() && !before.snake()->snake.frozen; }));
    stop(signal);
    play_until_closed(before);
    EXPECT_THAT(start(),
                HasSubstr("Restored 1 room with 1 seat. 1 of the games will go on exactly."));

    peer::Player after(port, seat);
    ASSERT_TRUE(after.play_until_alive());
    EXPECT_TRUE(after.snake()->snake.frozen);
    EXPECT_EQ(after.snake()->snake.mass, before.snake()->snake.mass);
    EXPECT_TRUE(
        std::ranges::equal(after.snake()->body.segments(), before.snake()->body.segments()));
    EXPECT_EQ(after.client.replica().tick, before.client.replica().tick + 1);
    EXPECT_TRUE(after.play_until([&] { return !after.snake()->snake.frozen; }));
    EXPECT_EQ(after.client.desyncs(), 0);
    EXPECT_THAT(boost::json::parse(owner.get("/api/rooms").json("rooms")).as_array(), SizeIs(1));
  }
}

class RestartInARound : public RestartingServer {
 protected:
  void expect_round_to_go_on_in(peer::Build build, const std::string& log_line) {
    start();
    create_room(5);
    const peer::Reply seat = join_as_owner();
    peer::Player before(port, seat);
    ASSERT_TRUE(before.play_until_alive());
    before.start_round();
    ASSERT_TRUE(before.play_until([&] {
      return before.is_in_round() && before.snake() && !before.scores.top.empty() &&
             round_ticks_left(before) < 599 * 30;
    }));
    stop();
    play_until_closed(before);
    const bool upgrade = build == peer::Build::kOther;
    EXPECT_THAT(start("", upgrade ? COIL_OTHER_PROGRAM : peer::program_under_test()),
                HasSubstr(log_line));
    // The open page is refused, and keeps its seat while it reloads.
    if (upgrade) {
      EXPECT_EQ(close_code_for(seat), "4001 outdated");
    }
    EXPECT_EQ(describe_room().json("seats"), "5");

    peer::Player after(port, seat, build);
    ASSERT_TRUE(after.play_until([&] { return after.snake() && !after.party.members.empty(); }));
    EXPECT_TRUE(after.is_owner());
    EXPECT_EQ(after.snake()->snake.mass, before.snake()->snake.mass);
    EXPECT_TRUE(after.is_in_round());
    EXPECT_NEAR(round_ticks_left(after), round_ticks_left(before), 10);
    EXPECT_GE(after.scores.top.at(0).figures.best_mass, before.scores.top.at(0).figures.best_mass);
  }
};

TEST_F(RestartInARound, KeepsTheOwnerTheClockAndTheScores) {
  expect_round_to_go_on_in(peer::Build::kThis, "2 of the games will go on exactly");
}

TEST_F(RestartInARound, IntoAnotherSimulationVersionKeepsTheOwnerTheScoresAndTheSizes) {
  expect_round_to_go_on_in(peer::Build::kOther, "0 of the games will go on exactly");
}

TEST_F(Restart, AnEmptyPrivateRoomKeepsItsOwnerKeyAndTheTimeThatItHasLeft) {
  start();
  create_room();
  const std::string kept = code;
  const std::string kept_key = owner_key;
  create_room();
  std::this_thread::sleep_for(std::chrono::milliseconds(2500));
  stop();
  edit(files(".snapshot").at(0), [&](SaveFile& file) {
    ExportedRoom& room = *std::ranges::find(file.rooms, code, &ExportedRoom::code);
    EXPECT_GE(room.empty_seconds, 1);
    room.empty_seconds = 599;
  });
  start();
  EXPECT_THAT(server->wait_for_line("Closed"), HasSubstr("a private room, which was empty"));
  EXPECT_EQ(describe_room().status, 404);
  EXPECT_TRUE(peer::eventually([&] { return !checkpoints_hold(code); }));

  code = kept;
  owner_key = kept_key;
  peer::Player player(port, join_as_owner());
  ASSERT_TRUE(player.play_until_alive());
  EXPECT_TRUE(player.is_owner());
}

TEST_F(Restart, KeepsTheChatTheJoinCodeAndWhoIsPlaying) {
  const std::string gate = "--set access.join_code=open-sesame";
  start(gate);
  owner.post("/api/join-code", {{"code", "open-sesame"}});
  owner.sign_up("Olga");
  create_room();
  ASSERT_GT(mass_in(join_as_owner()), 0);
  for (const std::string channel : {"global", "room"}) {
    owner.post("/api/chat", {{"room", code}, {"channel", channel}, {"text", "蛇 " + channel}});
  }
  restart(gate);
  EXPECT_THAT(peer::Events(owner, "/api/events?room=" + code).texts_until("live"),
              testing::ElementsAre("蛇 global", "蛇 room"));
  EXPECT_EQ(owner.get("/api/profile?name=Olga").json("status"), "playing");
  EXPECT_EQ(describe_room().json("error"), "join_code_needed");
}

TEST_F(Restart, SeatsAndRoomsStillCountAgainstTheirAddress) {
  const std::string limits =
      "--set limits.players_per_address=1 --set limits.private_rooms_per_address=1";
  start(limits);
  create_room();
  ASSERT_GT(mass_in(join_as_owner()), 0);
  restart(limits);
  EXPECT_EQ(Browser(port).join().status, 429);
  EXPECT_EQ(Browser(port).post("/api/rooms").status, 429);
  EXPECT_GE(mass_in(join_as_owner()), kLarge);
}

TEST_F(Restart, LowerLimitsSendNobodyAway) {
  start();
  create_room();
  create_room();
  std::vector<peer::Reply> seats{join_as_owner()};
  for (int i = 0; i < 3; ++i) {
    seats.push_back(Browser(port).join());
  }
  for (const peer::Reply& seat : seats) {
    ASSERT_GE(mass_in(seat), kLarge);
  }
  restart(
      "--set room.seats=1 --set limits.rooms=1 --set limits.private_rooms=1 "
      "--set limits.players_per_address=1 --set limits.private_rooms_per_address=1");
  for (const peer::Reply& seat : seats) {
    EXPECT_GE(mass_in(seat), kLarge);
  }
  EXPECT_EQ(Browser(port, "127.0.0.2").join().json("error"), "server_full");
}

TEST_F(Restart, AnotherTickRateOrMoreSeatsKeepTheSizes) {
  start();
  const peer::Reply seat = owner.join();
  ASSERT_GE(mass_in(seat), kLarge);
  restart("--set arena.tick_rate=60");
  peer::Player player(port, seat);
  ASSERT_TRUE(player.play_until_alive());
  EXPECT_GE(player.snake()->snake.mass, kLarge);
  EXPECT_EQ(player.client.replica().rules.tick_rate, 60);

  restart("--set arena.tick_rate=60 --set room.seats=900");
  EXPECT_GE(mass_in(seat), kLarge);
  EXPECT_EQ(owner.get("/api/rooms").json("rooms/0/seats"), "900");
}

TEST_F(Restart, TurningPrivateRoomsOffClosesThem) {
  play_and_stop();
  EXPECT_THAT(start("--set limits.private_rooms=0"), HasSubstr("limits.private_rooms is 0"));
  EXPECT_EQ(describe_room().status, 404);
  EXPECT_TRUE(peer::eventually([&] { return !checkpoints_hold(code); }));
}

TEST_F(Restart, ASecondRestartAndAFailedStartLoseNothing) {
  const peer::Reply seat = play_and_stop();
  start();
  stop();
  {
    peer::Process rival("serve --port " + std::to_string(port));
    rival.wait_for_port();
    peer::Process failed(serve_command());
    EXPECT_THAT(failed.read_output(),
                testing::AllOf(HasSubstr("Restored 2 rooms"), HasSubstr("already in use")));
    EXPECT_EQ(failed.wait_for_exit(), 1);
  }
  start();
  EXPECT_GE(mass_in(seat), kLarge);
}

TEST_F(Restart, RoomsAreRestoredForADayAndNoLonger) {
  const peer::Reply seat = play_and_stop();
  const auto age_files = [&](int hours) {
    for (const char* extension : {".snapshot", ".checkpoint"}) {
      for (const fs::path& file : files(extension)) {
        edit(file, [&](SaveFile& contents) { contents.saved_at = unix_now() - hours * 3600; });
      }
    }
  };
  age_files(23);
  start();
  EXPECT_GE(mass_in(seat), kLarge);
  stop();
  age_files(25);
  EXPECT_THAT(start(), HasSubstr("more than 24 hours old"));
  EXPECT_EQ(describe_room().status, 404);
  EXPECT_FALSE(checkpoints_hold(code));
}

TEST_F(Restart, TheLoadsPlayersGetTheirSnakesBack) {
  start();
  peer::Process load(
      "load --json --players 20 --verifiers 20 --seconds 15 --url http://127.0.0.1:" +
      std::to_string(port));
  load.wait_for_line("measuring");
  restart();
  const boost::json::value report = boost::json::parse(load.wait_for_line("players_alive"));
  SCOPED_TRACE(load.read_output());
  EXPECT_EQ(load.wait_for_exit(), 0);
  EXPECT_EQ(report.at_pointer("/restart/same_seats"), 20);
  EXPECT_GT(report.at_pointer("/restart/snakes_back").as_int64(), 0);
  EXPECT_EQ(report.at_pointer("/restart/snakes_back"), report.at_pointer("/restart/snakes_before"));
  EXPECT_GT(report.at_pointer("/restart/standstill_max_ms").as_double(),
            report.at_pointer("/restart/pause_max_ms").as_double());
}

}  // namespace
}  // namespace coil::server
