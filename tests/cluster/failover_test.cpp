// 300 players on three nodes of the optimised build, while one thing after another is stopped. The
// pauses are printed for `scripts/bench cluster`, and not judged here.
#include <atomic>
#include <thread>

#include <boost/json/parse.hpp>
#include <fmt/core.h>

#include "server/store/postgres.hpp"
#include "tests/cluster/running_cluster.hpp"

namespace coil::cluster {
namespace {

constexpr const char* kOptimised = COIL_SOURCE_DIR "/build/coil";

class Failover : public testing::Test {
 protected:
  // NOLINTBEGIN(readability-identifier-naming): GoogleTest's names
  static void SetUpTestSuite() {
    start_cluster(
        "--set room.seats=100 --set limits.players_per_address=1000 "
        "--set limits.joins_per_minute=10000 --set limits.requests_per_minute=100000 "
        "--set limits.sign_ups_per_hour=10000",
        kOptimised);
  }
  static void TearDownTestSuite() { control("stop"); }
  // NOLINTEND(readability-identifier-naming)
  void SetUp() override { restore_cluster(); }

  // Calls `failures` while the load runs, and returns the cluster part of the load's report.
  static boost::json::value run_load(int seconds, const std::function<void()>& failures) {
    peer::Process load(
        fmt::format("load --url http://127.0.0.1:{} --players 300 --seconds {} --json", kProxy,
                    seconds),
        "", kOptimised);
    load.wait_for_line("measuring");
    failures();
    const std::string report = load.wait_for_line("players_alive");
    const std::string rest = load.read_output();
    EXPECT_EQ(load.wait_for_exit(), 0) << rest;
    fmt::print("{}", report.substr(report.find("\"cluster\"")));
    return boost::json::parse(report).at("cluster");
  }
};

TEST_F(Failover, DrainingEachNodeInTurnCostsNoPlayerTheirMass) {
  const boost::json::value report = run_load(10, [] {
    for (const std::string node : kNodes) {
      control("stop " + node);
      control("start " + node);
    }
  });
  EXPECT_EQ(report.at("nodes_at_start"), 3);
  EXPECT_GE(report.at("moves").as_int64(), 300);
  EXPECT_GT(report.at("mass_moved_mean").to_number<double>(), 12) << "a new snake has 10";
  EXPECT_EQ(report.at("moves_with_mass_lost"), 0);
  EXPECT_EQ(report.at("new_games"), 0);
}

// Signs up, changes its skin and plays short lives, and records which writes the cluster confirmed.
struct AccountWriter {
  void write_once() try {
    peer::Browser browser(kProxy);
    const std::string name = "Writer " + std::to_string(++tries * 7919);
    if (browser.sign_up(name).status != 200) return;
    auto& [colour, lives] = confirmed[name];
    const boost::json::object skin{{"head", tries % 200}, {"body", {1}}};
    if (browser.ask("PATCH", "/api/me", {{"skin", skin}}).status == 200) colour = tries % 200;
    const peer::Reply seat = browser.join();
    if (seat.status != 200) return;
    peer::Player player(kProxy, seat);
    if (!player.play_until_alive()) return;
    player.client.ask(protocol::Leave{});
    // A node that is killed takes its last quarter second of results with it.
    if (player.connection.wait_for_close() == "4009 left" && node_of(seat) != "b") lives = 1;
  } catch (const std::exception&) {
    // The proxy's error page, or a link that broke: nothing was confirmed.
    std::this_thread::sleep_for(std::chrono::milliseconds(50));
  }

  struct Confirmed {
    std::optional<int> colour;
    int lives = 0;
  };

  int tries = 0;
  std::map<std::string, Confirmed> confirmed;
};

TEST_F(Failover, AKilledNodeAndRestartsLoseNoConfirmedWriteAndCountNoResultTwice) {
  // A new cluster, because the previous test's seats are still held.
  start_cluster(std::getenv("CLUSTER_FLAGS"), kOptimised);
  restore_cluster();
  AccountWriter writer;
  const boost::json::value report = run_load(16, [&] {
    const std::jthread writing([&](const std::stop_token& stop) {
      while (!stop.stop_requested())
        writer.write_once();
    });
    for (const auto& [command, seconds] : {std::pair("kill b", 6),
                                           {"kill postgres", 1},
                                           {"start postgres", 2},
                                           {"kill nats", 1},
                                           {"start nats", 2}}) {
      control(command);
      std::this_thread::sleep_for(std::chrono::seconds(seconds));
    }
  });
  EXPECT_EQ(report.at("nodes_at_start"), 3);
  EXPECT_GE(report.at("new_games").as_int64(), 50);
  EXPECT_EQ(report.at("moves"), 0);

  restore_cluster();
  peer::Browser reader(kProxy);
  for (const auto& [name, writes] : writer.confirmed) {
    const std::string path = "/api/profile?name=Writer%20" + name.substr(7);
    const int least = writes.lives;
    EXPECT_TRUE(peer::eventually(
        [&] { return std::stoi(reader.get(path).json("record/games")) >= least; }));
    if (writes.colour) {
      EXPECT_EQ(reader.get(path).json("skin/head"), std::to_string(*writes.colour));
    }
  }
  server::Postgres sql(database_url());
  EXPECT_EQ(sql.number("SELECT MAX(games) FROM records"), 1) << "each account played one life";
  EXPECT_EQ(sql.number("SELECT SUM(games) FROM records WHERE period = 0"),
            sql.number("SELECT COUNT(*) FROM games"));
  EXPECT_GT(writer.confirmed.size(), 10);
  fmt::print("{} accounts were written meanwhile.\n", writer.confirmed.size());
}

}  // namespace
}  // namespace coil::cluster
