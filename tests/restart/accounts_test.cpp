// What a restart does with accounts: their results, and changes made while the server was down.
#include "server/accounts/result_writer.hpp"
#include "server/store/records.hpp"
#include "server/store/sanctions.hpp"
#include "tests/restart/restarting_server.hpp"

namespace coil::server {
namespace {

class RestartWithAccounts : public RestartingServer {
 protected:
  // Returns the public seat of a new account, which has a large snake.
  peer::Reply sign_up_and_play(Browser& browser, const std::string& name) {
    browser.sign_up(name);
    peer::Reply seat = browser.join();
    EXPECT_GE(mass_in(seat), kLarge);
    return seat;
  }
  Account account(const std::string& name) const {
    return find_account(*store.database->connect(), name).value();
  }
  Record record(const std::string& name) const {
    return record_of(*store.database->connect(), account(name).id, kAllTime);
  }
  void leave(const peer::Reply& seat) const {
    peer::Player player(port, seat);
    player.client.ask(protocol::Play{});
    ASSERT_TRUE(player.play_until_alive());
    player.client.ask(protocol::Leave{});
    player.connection.wait_for_close();
  }
  void run_command(const std::string& command) const {
    ASSERT_EQ(peer::Process(on_data(command)).wait_for_exit(), 0) << command;
  }
};

TEST_F(RestartWithAccounts, ASeatOutlivesANewPasswordAndThenACrash) {
  start();
  create_room();
  owner.sign_up("Ada");
  const peer::Reply seat = join_as_owner();
  wait_for_checkpoint_with("Ada");
  const auto saved_login = [&] {
    for (const fs::path& file : files(".checkpoint")) {
      const ExportedRoom room = read_save_file(file).rooms.at(0);
      if (room.code == code) return room.people.at(seat.json("token")).login;
    }
    return std::string();
  };
  const std::string old_login = saved_login();
  owner.post("/api/me/password", {{"password", peer::kPassword}, {"new_password", "new secret"}});
  ASSERT_TRUE(peer::eventually([&] { return saved_login() != old_login; }));
  stop(SIGKILL);
  start();
  EXPECT_GT(mass_in(seat), 0);
}

TEST_F(RestartWithAccounts, ALifeIsRecordedAtTheStopAndCountsOnceWithItsFinalFigures) {
  start();
  const peer::Reply seat = sign_up_and_play(owner, "Ada");
  stop();
  const Record at_stop = record("Ada");
  EXPECT_EQ(at_stop.games, 1);
  EXPECT_EQ(at_stop.deaths, 0);
  EXPECT_GE(at_stop.total_size, kLarge);

  start();
  {
    peer::Player player(port, seat);
    ASSERT_TRUE(player.play_until_alive());
    const std::uint32_t goal = player.client.replica().tick + 70;
    ASSERT_TRUE(player.play_until([&] { return player.client.replica().tick >= goal; }));
  }
  restart();
  leave(seat);
  stop();
  const Record at_end = record("Ada");
  EXPECT_EQ(at_end.games, 1);
  EXPECT_EQ(at_end.deaths, 1);
  EXPECT_EQ(at_end.total_size, at_end.best_size);
  EXPECT_GE(at_end.seconds, at_stop.seconds + 2);
  const std::vector<Game> games = games_of(*store.database->connect(), account("Ada").id, 9);
  ASSERT_THAT(games, SizeIs(1));
  EXPECT_EQ(games[0].result.seconds, at_end.seconds);
}

TEST_F(RestartWithAccounts, ALifeStillCountsIfItsSnapshotIsDamaged) {
  start();
  const peer::Reply seat = sign_up_and_play(owner, "Ada");
  stop();
  write(files(".snapshot").at(0), "");
  start();
  leave(seat);
  stop();
  EXPECT_EQ(record("Ada").games, 2);
  EXPECT_EQ(record("Ada").deaths, 1);
  EXPECT_GE(record("Ada").best_size, kLarge);
}

TEST_F(RestartWithAccounts, OnlyTheLatestResultOfALifeCountsWhateverTheOrderAndTheDay) {
  run_command("user add Ada");
  const AccountId ada = account("Ada").id;
  const UnixTime now = unix_now();
  const Game cut_short{1, now - kDaySeconds, {ada, 50, 1, 10, false}};
  const Game ended{1, now, {ada, 80, 3, 25, true}};
  const std::unique_ptr<Sql> sql = store.database->connect();
  for (const Game& game : {cut_short, cut_short, ended, cut_short, ended}) {
    Transaction transaction(*sql);
    record_games(*sql, {game});
    transaction.commit();
  }
  for (const Period period : {kAllTime, day_of(now), week_of(now)}) {
    EXPECT_EQ(record_of(*sql, ada, period), (Record{1, 3, 1, 80, 80, 25}));
  }
  EXPECT_EQ(record_of(*sql, ada, day_of(cut_short.ended_at)).games, 0);
}

TEST_F(RestartWithAccounts, AFinalResultReplacesAnEarlierOneThatStillWaitsForTheDatabase) {
  run_command("user add Ada");
  const AccountId ada = account("Ada").id;
  const Game cut_short{1, unix_now(), {ada, 50, 1, 10, false}};
  const Game ended{1, unix_now(), {ada, 80, 3, 25, true}};
  const ResultFiles result_files(data.path, "tag");
  ASSERT_EQ(result_files.write({&cut_short, 1}), 1);

  // This keeps the writer from saving anything until both results are queued.
  const std::unique_ptr<Sql> sql = store.database->connect();
  std::unique_ptr<Sql> writers_sql = store.database->connect();
  Transaction transaction(*sql);
  lock_accounts(*sql, {&ada, 1});
  ResultWriter writer(std::move(writers_sql), result_files);
  writer.add_game(ended);
  transaction.commit();
  EXPECT_EQ(writer.stop(), 0);
  EXPECT_EQ(record("Ada"), (Record{1, 3, 1, 80, 80, 25}));
}

TEST_F(RestartWithAccounts, ChangesMadeWhileItWasDownApplyBeforeAnyoneRejoins) {
  start();
  std::map<std::string, peer::Reply> seats;
  for (const std::string name : {"Reset", "Suspended", "Deleted", "Renamed", "Untouched"}) {
    Browser browser(port);
    seats[name] = sign_up_and_play(browser, name);
    browser.post("/api/chat", {{"text", "I am " + name}});
  }
  const peer::Reply banned = Browser(port, "127.0.0.2").join();
  ASSERT_GT(mass_in(banned), 0);
  stop();

  run_command("user reset Reset");
  Account suspended = account("Suspended");
  suspended.suspended_until = kForever;
  const AccountId deleted = account("Deleted").id;
  const AccountId renamed = account("Renamed").id;
  const std::unique_ptr<Sql> sql = store.database->connect();
  Transaction transaction(*sql);
  save_account(*sql, suspended);
  delete_account(*sql, deleted);
  rename_account(*sql, renamed, "Newname");
  add_sanction(*sql, {.id = 1,
                      .kind = Sanction::Kind::kBan,
                      .target = address_target(*net::Address::parse("127.0.0.2")),
                      .created_at = unix_now() - kDaySeconds / 2,
                      .until = kForever});
  transaction.commit();

  start();
  EXPECT_EQ(close_code_for(seats["Reset"]), "4010 logged_out");
  EXPECT_EQ(close_code_for(seats["Suspended"]), "4012 banned");
  EXPECT_EQ(close_code_for(seats["Deleted"]), "4016 deleted");
  EXPECT_EQ(close_code_for(banned), "4012 banned");
  EXPECT_GE(mass_in(seats["Untouched"]), kLarge);
  peer::Player player(port, seats["Renamed"]);
  EXPECT_TRUE(player.play_until([&] { return player.sees("Newname"); }));
  EXPECT_THAT(peer::Events(owner).texts_until("live"),
              testing::AllOf(SizeIs(4), Not(testing::Contains("I am Deleted"))));
  EXPECT_TRUE(peer::eventually([&] { return !checkpoints_hold("Deleted"); }));
}

TEST_F(RestartWithAccounts, ARestoredBackupKeepsTheRoomsButNotTheAccountsThatItLacks) {
  if (!store.url.empty()) GTEST_SKIP() << "coil restore is for SQLite.";
  start();
  const peer::Reply ada = sign_up_and_play(owner, "Ada");
  run_command("backup " + data / "copy.db");
  Browser later(port);
  const peer::Reply bo = sign_up_and_play(later, "Bo");
  create_room();
  stop();
  run_command("restore " + data / "copy.db");
  start();
  EXPECT_EQ(close_code_for(bo), "4016 deleted");
  EXPECT_EQ(describe_room().status, 200);
  leave(ada);
  stop();
  EXPECT_EQ(record("Ada").games, 1);
  EXPECT_GE(record("Ada").best_size, kLarge);
}

TEST_F(RestartWithAccounts, ADeletedAccountsNameLeavesTheSavedRoomsEvenOfARoundThatItHadLeft) {
  start();
  owner.sign_up("Adelheid");
  create_room();
  {
    peer::Player player(port, join_as_owner());
    ASSERT_TRUE(player.play_until_alive());
    owner.post("/api/chat", {{"text", "Hello"}});
    player.start_round();
    ASSERT_TRUE(
        player.play_until([&] { return player.is_in_round() && !player.scores.top.empty(); }));
    // Or the round would end with the last player's leaving.
    owner.headers["Coil-Key"] = owner_key;
    ASSERT_EQ(owner.post("/api/rooms/" + code + "/round", {{"action", "pause"}}).status, 200);
    player.client.ask(protocol::Leave{});
    player.connection.wait_for_close();
  }
  wait_for_checkpoint_with(R"("departed":[{)");
  ASSERT_TRUE(checkpoints_hold("Adelheid"));
  ASSERT_EQ(owner.ask("DELETE", "/api/me", {{"password", peer::kPassword}}).status, 200);
  EXPECT_TRUE(peer::eventually([&] { return !checkpoints_hold("Adelheid"); }));
  stop();
  EXPECT_THAT(read(files(".snapshot").at(0)), Not(HasSubstr("Adelheid")));
}

TEST_F(RestartWithAccounts, AKillersNameIsNotSavedOnceTheirSeatIsGone) {
  play_and_stop();
  edit(files(".snapshot").at(0), [&](SaveFile& file) {
    std::ranges::find(file.rooms, code, &ExportedRoom::code)->saved.seats.at(0).death_notice = {
        .killer = match::Badge{.name = "Adelheid", .account = true}, .killer_member = 77};
  });
  start();
  stop();
  const std::string snapshot = read(files(".snapshot").at(0));
  EXPECT_THAT(snapshot, HasSubstr(R"("killer_member":77)"));
  EXPECT_THAT(snapshot, Not(HasSubstr("Adelheid")));
}

}  // namespace
}  // namespace coil::server
