// What the real program keeps through crashes, a full disk, and a backup.
#include <csignal>
#include <future>
#include <random>

#include <gmock/gmock.h>
#include <sys/resource.h>

#include "tests/peer/browser.hpp"
#include "tests/peer/player.hpp"
#include "tests/peer/process.hpp"

namespace coil::cli {
namespace {

using peer::Browser;
using peer::Process;
using testing::HasSubstr;

class Storage : public testing::Test {
 protected:
  std::string on_data(const std::string& command) const { return command + " --data " + data.path; }
  int serve() {
    server.reset();
    return server.emplace(on_data("serve --port 0 --set room.bots=0")).wait_for_port();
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
  const auto limit_files = [&](rlim_t bytes) {
    const rlimit limit{bytes, RLIM_INFINITY};
    ASSERT_EQ(prlimit(server->id(), RLIMIT_FSIZE, &limit, nullptr), 0);
  };
  limit_files(std::filesystem::file_size(data / "coil.db-wal"));
  const peer::Reply refusal = Browser(ada.port).sign_up("Bo");
  EXPECT_EQ(refusal.json("error"), "disk_full");
  EXPECT_TRUE(refusal.cookies.empty());
  EXPECT_THAT(server->wait_for_line("Nothing can be saved"), HasSubstr("disk full"));

  peer::Player player(ada.port, ada.join());
  ASSERT_TRUE(player.play_until_alive());
  player.client.ask(protocol::Leave{});
  EXPECT_THAT(server->wait_for_line("results"), HasSubstr("cannot be saved yet"));
  limit_files(RLIM_INFINITY);
  EXPECT_TRUE(peer::eventually([&] { return ada.get("/api/me").json("record/games") == "1"; }));
  EXPECT_EQ(Browser(ada.port).sign_up("Bo").status, 200);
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
