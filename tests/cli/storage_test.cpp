// What the real program keeps through crashes, stops, a full disk, and files that it may not write.
#include <csignal>
#include <future>
#include <random>

#include <gmock/gmock.h>
#include <sys/resource.h>

#include "tests/damaged_index.hpp"
#include "tests/peer/browser.hpp"
#include "tests/peer/player.hpp"
#include "tests/peer/process.hpp"

namespace coil::cli {
namespace {

using peer::Browser;
using peer::Process;
using testing::HasSubstr;

// No page of the database fits, but a short file does.
constexpr rlim_t kLessThanAPage = 1000;

class Storage : public testing::Test {
 protected:
  std::string on_data(const std::string& command) const { return command + " --data " + data.path; }
  int serve() {
    // The seats of players who were cut off by a crash are restored, and add up over many crashes.
    const std::string seats = "--set limits.players_per_address=10000";
    server.reset();
    return server.emplace(on_data("serve --port 0 --set room.bots=0 " + seats)).wait_for_port();
  }

  // Writes past this place in any file fail, as on a full disk.
  void limit_files(rlim_t bytes) const {
    const rlimit limit{bytes, RLIM_INFINITY};
    ASSERT_EQ(prlimit(server->id(), RLIMIT_FSIZE, &limit, nullptr), 0);
  }
  void play_a_game_that_cannot_be_saved(Browser& browser) {
    peer::Player player(browser.port, browser.join());
    ASSERT_TRUE(player.play_until_alive());
    player.client.ask(protocol::Leave{});
    EXPECT_THAT(server->wait_for_line("results"), HasSubstr("cannot be saved yet"));
  }
  // Gives the rest of its log.
  std::string stop(int exit_code) {
    kill(server->id(), SIGTERM);
    std::string log = server->read_output();
    EXPECT_EQ(server->wait_for_exit(), exit_code) << log;
    return log;
  }

  TempFolder data;
  std::optional<Process> server;
};

// What a player has been told is done. Only the change that was last sent may or may not be.
struct Told {
  Browser browser;
  std::string name;
  int head = -1;
  int games = 0;
};

// Signs up, changes a skin and plays, over and over, until the server is gone.
std::vector<Told> keep_busy(int port, const std::string& prefix) {
  std::vector<Told> all;
  try {
    while (true) {
      Told fresh{Browser(port), prefix + std::to_string(all.size())};
      if (fresh.browser.sign_up(fresh.name).status != 200) break;
      Told& told = all.emplace_back(fresh);
      for (int head = 0; head < 3; ++head) {
        const boost::json::object skin{{"head", head}, {"body", boost::json::array{1}}};
        if (told.browser.ask("PATCH", "/api/me", {{"skin", skin}}).status != 200) return all;
        told.head = head;
        peer::Player player(port, told.browser.join());
        if (player.play_until_alive()) player.client.ask(protocol::Leave{});
        told.games = std::stoi(told.browser.get("/api/me").json("record/games"));
      }
    }
  } catch (const boost::system::system_error&) {
    return all;
  }
  return all;
}

// KILL_ROUNDS sets how many.
TEST_F(Storage, NoAnsweredWriteIsLostToKill9) {
  const char* wanted = std::getenv("KILL_ROUNDS");
  const int rounds = wanted == nullptr ? 4 : std::stoi(wanted);
  std::mt19937 random(1);
  std::vector<Told> all;
  int port = serve();
  for (int round = 0; round < rounds || all.size() < 3; ++round) {
    std::vector<std::future<std::vector<Told>>> players;
    for (const std::string who : {"Ada ", "Bo ", "Cy "}) {
      players.push_back(std::async(keep_busy, port, who + std::to_string(round) + '/'));
    }
    std::this_thread::sleep_for(std::chrono::milliseconds(200 + random() % 1300));
    kill(server->id(), SIGKILL);
    for (auto& player : players) {
      std::ranges::copy(player.get(), std::back_inserter(all));
    }
    port = serve();
    for (Told& told : all) {
      told.browser.port = port;
      const peer::Reply own = told.browser.get("/api/me");
      ASSERT_EQ(own.status, 200) << told.name;
      const int head = std::stoi(own.json("skin/head"));
      ASSERT_TRUE(told.head < 0 || head == told.head || head == told.head + 1) << told.name;
      ASSERT_GE(std::stoi(own.json("record/games")), told.games) << told.name;
      ASSERT_LE(std::stoi(own.json("record/games")), told.head + 1) << told.name;
    }
  }
  std::printf("%zu accounts were checked after each of %d kills.\n", all.size(), rounds);
}

TEST_F(Storage, AFullDiskRefusesWritesWhileTheGameGoesOnAndResultsWait) {
  Browser ada(serve());
  ada.sign_up("Ada");
  limit_files(kLessThanAPage);
  const peer::Reply refusal = Browser(ada.port).sign_up("Bo");
  EXPECT_EQ(refusal.json("error"), "disk_full");
  EXPECT_TRUE(refusal.cookies.empty());
  EXPECT_THAT(server->wait_for_line("Nothing can be saved"), HasSubstr("disk full"));

  play_a_game_that_cannot_be_saved(ada);
  limit_files(RLIM_INFINITY);
  EXPECT_TRUE(peer::eventually([&] { return ada.get("/api/me").json("record/games") == "1"; }));
  EXPECT_EQ(Browser(ada.port).sign_up("Bo").status, 200);
}

TEST_F(Storage, ResultsThatWaitAtAStopAreSavedAtTheNextStart) {
  Browser ada(serve());
  ada.sign_up("Ada");
  limit_files(kLessThanAPage);
  play_a_game_that_cannot_be_saved(ada);
  const std::string log = stop(0);
  ASSERT_THAT(log, HasSubstr("The results of 1 games are kept in"));
  const std::string file =
      log.substr(log.find("/results-") + 1, log.find(".txt") + 3 - log.find("/results-"));
  const std::string kept = data.read(file);

  // The second time is as after a crash between saving them and deleting the file.
  for (int start = 0; start < 2; ++start) {
    data.write(file, kept);
    ada.port = serve();
    EXPECT_TRUE(peer::eventually([&] { return !std::filesystem::exists(data / file); }));
    EXPECT_EQ(ada.get("/api/me").json("record/games"), "1");
    stop(0);
  }
}

TEST_F(Storage, ResultsThatFitNowhereAreCountedAndTheStopFails) {
  Browser ada(serve());
  ada.sign_up("Ada");
  limit_files(0);
  play_a_game_that_cannot_be_saved(ada);
  EXPECT_THAT(stop(1), HasSubstr("The results of 1 games are lost"));
}

TEST_F(Storage, WhatCannotBeWrittenStopsTheStartAndIsNamed) {
  namespace fs = std::filesystem;
  Browser(serve()).sign_up("Ada");
  server.reset();
  // Root may write anything, unless it gives that right up.
  const std::string without_rights = geteuid() == 0 ? "--bounding-set=-dac_override " : "-- ";
  for (const std::string& path :
       {data / "coil.db", data / "coil.db-wal", data / "coil.db-shm", data.path}) {
    fs::permissions(path, fs::perms::owner_write, fs::perm_options::remove);
    Process refused(without_rights + peer::program_under_test() + on_data(" serve --port 0"), "",
                    "setpriv");
    const std::string first_line = refused.wait_for_line("");
    fs::permissions(path, fs::perms::owner_write, fs::perm_options::add);
    ASSERT_THAT(first_line, HasSubstr("Cannot write to \"" + path + "\" (Permission denied)."));
    EXPECT_EQ(refused.wait_for_exit(), 1);
  }
  EXPECT_EQ(Browser(serve()).log_in("Ada").status, 200);
}

TEST_F(Storage, ADeletedAccountIsInNoFileOfTheDatabase) {
  Browser ada(serve());
  ada.sign_up("Adelheid");
  const auto files_hold = [&](const char* text) {
    return (data.read("coil.db-wal") + data.read("coil.db")).find(text) != std::string::npos;
  };
  ASSERT_TRUE(files_hold("Adelheid") && files_hold("$argon2id$"));
  ASSERT_EQ(ada.ask("DELETE", "/api/me", {{"password", peer::kPassword}}).status, 200);
  EXPECT_TRUE(
      peer::eventually([&] { return !files_hold("delheid") && !files_hold("$argon2id$"); }));
}

TEST_F(Storage, ABackupGoesThroughAPipe) {
  Browser ada(serve());
  ada.sign_up("Ada");
  const TempFolder other;
  // The shell runs `before` first, so this is the start of the pipeline.
  Process restore(
      "restore - --data " + other.path,
      "cd " + data.path + "; " + peer::program_under_test() + on_data(" backup -") + " |");
  ASSERT_EQ(restore.wait_for_exit(), 0);
  EXPECT_FALSE(std::filesystem::exists(data / "-"));
  Process restored("serve --port 0 --data " + other.path);
  EXPECT_EQ(Browser(restored.wait_for_port()).log_in("Ada").status, 200);
  EXPECT_EQ(Process(on_data("backup - >/dev/full")).wait_for_exit(), 1);
}

TEST_F(Storage, ADamagedIndexIsNeitherBackedUpNorRestored) {
  Process(on_data("user add Adelheid")).wait_for_exit();
  const std::string damaged = data.write("coil.db", with_damaged_index(data.read("coil.db")));
  EXPECT_THAT(Process(on_data("backup " + data / "copy.db")).read_output(),
              HasSubstr("from index"));
  EXPECT_FALSE(std::filesystem::exists(data / "copy.db"));
  EXPECT_THAT(Process("restore " + damaged).read_output(), HasSubstr("from index"));
}

TEST_F(Storage, ASecondServerOnTheFolderIsRefused) {
  serve();
  Process second(on_data("serve --port 0"));
  EXPECT_THAT(second.wait_for_line("coil:"), HasSubstr("Another Coil server"));
  EXPECT_EQ(second.wait_for_exit(), 1);
}

TEST_F(Storage, ADamagedDatabaseStopsTheStart) {
  data.write("coil.db", "not a database");
  Process refused(on_data("serve --port 0"));
  EXPECT_THAT(refused.wait_for_line("coil:"), HasSubstr("is damaged"));
  EXPECT_EQ(refused.wait_for_exit(), 1);
}

TEST_F(Storage, ABackupOfARunningServerIsRestoredOverTheRemainsOfACrash) {
  Browser ada(serve());
  ada.sign_up("Ada");
  const TempFolder safe;
  EXPECT_EQ(Process(on_data("backup " + safe / "copy.db")).wait_for_exit(), 0);
  Browser(ada.port).sign_up("Bo");
  EXPECT_EQ(Process(on_data("restore " + safe / "copy.db")).wait_for_exit(), 1);

  server.reset();
  Process restore(on_data("restore " + safe / "copy.db"));
  const std::string line = restore.wait_for_line("replaced");
  EXPECT_EQ(restore.wait_for_exit(), 0);
  ada.port = serve();
  EXPECT_EQ(ada.get("/api/me").json("name"), "Ada");
  EXPECT_EQ(ada.get("/api/profile?name=Bo").status, 404);

  Process replaced("serve --port 0 --data " +
                   line.substr(line.find('/'), line.size() - line.find('/') - 1));
  EXPECT_EQ(Browser(replaced.wait_for_port()).get("/api/profile?name=Bo").status, 200);
}

}  // namespace
}  // namespace coil::cli
