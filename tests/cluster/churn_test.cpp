// Rooms that open, close and move between two nodes, while an admin acts on them. scripts/test runs
// this once more with the nodes under ThreadSanitizer, whose findings change their exit code.
#include <atomic>
#include <csignal>
#include <thread>

#include <boost/json/parse.hpp>
#include <fmt/core.h>

#include "tests/cluster/running_cluster.hpp"
#include "tests/free_port.hpp"

namespace coil::cluster {
namespace {

using peer::Browser;
using peer::eventually;
using peer::Reply;

class Churn : public testing::Test {
 public:
  struct Node {
    std::string name;
    int port = free_port();
    std::optional<peer::Process> process;
    std::string log;  // kept, since it may hold a sanitizer's report
  };

  void SetUp() override { control("start postgres nats"); }
  void TearDown() override { control("stop"); }

  static void start(Node& node) {
    std::string variables = control("env");
    std::ranges::replace(variables, '\n', ' ');
    std::string flags = fmt::format("serve --port {} --set cluster.node={}", node.port, node.name);
    for (const char* setting :
         {"threads=3", "room.bots=2", "room.seats=2", "room.grace_seconds=2",
          "cluster.drain_seconds=1", "limits.empty_public_seconds=1",
          "limits.empty_private_seconds=2", "limits.new_rooms_per_minute=9999",
          "limits.private_rooms_per_address=999", "limits.joins_per_minute=9999",
          "limits.requests_per_minute=99999", "limits.wrong_codes_per_minute=9999"}) {
      flags += fmt::format(" --set {}", setting);
    }
    node.process.emplace(flags, variables).wait_for_port();
  }

  // Returns the node's log.
  static std::string stop(Node& node) {
    kill(node.process->id(), SIGTERM);
    std::string log = std::exchange(node.log, {}) + node.process->read_output();
    EXPECT_EQ(node.process->wait_for_exit(), 0) << log;
    return log;
  }

  // Repeats the step on each node in turn.
  std::jthread keep_doing(Browser browser, void (Churn::*step)(Browser&, int)) {
    return std::jthread([=, this](const std::stop_token& stop) mutable {
      for (int turn = 0; !stop.stop_requested(); ++turn) {
        std::this_thread::sleep_for(std::chrono::milliseconds(100));
        browser.port = nodes[turn % 2].port;
        try {
          (this->*step)(browser, turn / 2);
        } catch (const std::exception&) {
          continue;  // that node has stopped, or the room has gone
        }
      }
    });
  }

  int port_for(const Reply& seat) const { return nodes[node_of(seat) == "a" ? 0 : 1].port; }

  void play_briefly(Browser& browser, int turn) {
    const std::string room =
        turn % 2 == 0 ? browser.post("/api/rooms", {{"bots", 2}}).json("room") : "";
    const Reply seat = room.empty() ? browser.join() : browser.post("/api/join", {{"room", room}});
    peer::Player player(port_for(seat), seat);
    if (!player.play_until_alive()) return;
    browser.post("/api/chat", {{"room", seat.json("room")}, {"channel", "room"}, {"text", "hi"}});
    for (int frame = 0; frame < 10 && player.play_frame(); ++frame) {
    }
    if (turn % 3 == 0) player.client.ask(protocol::Leave{});
    ++games;
  }

  void administer(Browser& admin, int turn) {
    constexpr std::array kActions{"freeze", "kill", "kick"};
    admin.ask("PATCH", "/api/admin/settings", {{"arena.turn_small", std::to_string(4 + turn % 2)}});
    admin.post("/api/admin/announcements", {{"text", "Hello all"}});
    const boost::json::value rooms = boost::json::parse(admin.get("/api/admin/rooms").body);
    const std::string room(rooms.at("rows").at(0).at("room").as_string());
    const std::string path = "/api/admin/rooms/" + room;
    const peer::Events dashboard(admin, "/api/admin/dashboard?room=" + room);
    const Reply ghost = admin.post(path + "/ghost");
    peer::Player(port_for(ghost), ghost).play_frame();
    const Reply members = admin.get(path);
    const int member = std::stoi(members.json("rows/0/member"));
    if (admin.post(path + "/actions", {{"action", kActions[turn % 3]}, {"member", member}})
            .status == 200) {
      ++actions;
    }
    const Reply sanctions = admin.get("/api/admin/sanctions");
    admin.post("/api/admin/sanctions",
               {{"kind", "mute"}, {"person", members.json("rows/0/player/person")}});
    admin.ask("DELETE", "/api/admin/sanctions/" + sanctions.json("rows/0/id"));
  }

  void wait_for_more_churn() {
    const int enough_games = games + 20;
    const int enough_actions = actions + 3;
    EXPECT_TRUE(eventually([&] { return games >= enough_games; }));
    EXPECT_TRUE(eventually([&] { return actions >= enough_actions; }));
  }

  std::array<Node, 2> nodes{Node{"a"}, Node{"b"}};
  std::atomic<int> games = 0;
  std::atomic<int> actions = 0;
};

TEST_F(Churn, RoomsOpenCloseAndMoveWhileAnAdminActs) {
  std::ranges::for_each(nodes, start);
  const std::string link = nodes[0].process->wait_for_line("#setup=");
  Browser admin(nodes[0].port);
  ASSERT_EQ(admin
                .post("/api/setup", {{"token", link.substr(link.find('=') + 1, 32)},
                                     {"name", "Root"},
                                     {"password", peer::kPassword}})
                .status,
            200);
  Browser account(nodes[1].port);
  ASSERT_EQ(account.sign_up("Ada").status, 200);

  const std::array workers{
      keep_doing(account, &Churn::play_briefly), keep_doing(account, &Churn::play_briefly),
      keep_doing(Browser(0), &Churn::play_briefly), keep_doing(Browser(0), &Churn::play_briefly),
      keep_doing(admin, &Churn::administer)};
  for (Node& node : nodes) {
    wait_for_more_churn();
    while (node.log.find("Closed") == std::string::npos) {
      const std::string line = node.process->wait_for_line("");
      ASSERT_NE(line, "") << node.log;
      node.log += line;
    }
    EXPECT_EQ(Browser(node.port).post("/api/rooms").status, 200);
    EXPECT_THAT(stop(node), testing::HasSubstr("Moved"));
    start(node);
  }
  wait_for_more_churn();
  std::ranges::for_each(nodes, stop);
}

}  // namespace
}  // namespace coil::cluster
