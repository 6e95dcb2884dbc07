// Replaces each node in turn by a build with another simulation version, while people play.
#include <list>
#include <mutex>
#include <thread>

#include "tests/cluster/running_cluster.hpp"

namespace coil::cluster {
namespace {

using peer::eventually;
using peer::Reply;

// Plays on its own thread, and reacts as the web client does: it follows its room to another node,
// and it reloads into the other build when it is told that it is outdated.
class Page {
 public:
  struct State {
    std::string node;  // empty unless it has a snake there
    peer::Build build = peer::Build::kThis;
    std::vector<std::string> close_reasons;
    std::string name;
    std::int32_t mass = 0;
    bool owner = false;
    protocol::Party party;
    protocol::Scores scores;
    bool in_round = false;
    double round_seconds_left = 0;
  };

  Page(peer::Browser browser, const boost::json::object& join)
      : seat_(browser.post("/api/join", join)), thread_(std::bind_front(&Page::run, this)) {}

  std::string room() const { return seat_.json("room"); }
  State state() const {
    const std::lock_guard lock(mutex_);
    return state_;
  }
  // Sends the request after the next frame.
  void ask(auto request) {
    const std::lock_guard lock(mutex_);
    request_ = [request](client::Client& client) { client.ask(request); };
  }

 private:
  void run(const std::stop_token& stop) {
    while (!stop.stop_requested()) {
      try {
        play(stop);
      } catch (const std::exception&) {
        // The request reached a node that was stopping.
        std::this_thread::sleep_for(std::chrono::milliseconds(50));
      }
    }
  }

  void play(const std::stop_token& stop) {
    // Through the proxy, because the node that gave the seat may have stopped.
    const Reply seat = seat_in(peer::Browser(kProxy).get("/api/rooms/" + room()), seat_);
    peer::Player player(kProxy, seat, state().build);
    while (player.play_frame()) {
      if (stop.stop_requested()) return;
      observe(player, node_of(seat));
    }
    const std::string reason = player.connection.wait_for_close();
    const std::lock_guard lock(mutex_);
    state_.node.clear();
    state_.close_reasons.push_back(reason);
    if (reason == "4001 outdated") state_.build = peer::Build::kOther;
  }

  void observe(peer::Player& player, const std::string& node) {
    const std::lock_guard lock(mutex_);
    if (request_) std::exchange(request_, {})(player.client);
    state_.node = player.snake() != nullptr ? node : "";
    if (player.snake() == nullptr) return;
    const client::Replica& replica = player.client.replica();
    state_.name = player.snake()->profile.name;
    state_.mass = player.snake()->snake.mass;
    state_.owner = player.is_owner();
    state_.scores = player.scores;
    state_.in_round = player.is_in_round();
    state_.party = player.party;
    state_.round_seconds_left =
        (static_cast<double>(player.round.phase_deadline) - replica.tick) / replica.rules.tick_rate;
  }

  const Reply seat_;
  mutable std::mutex mutex_;
  State state_;
  std::function<void(client::Client&)> request_;
  std::jthread thread_;
};

class RollingUpgrade : public RunningCluster {
 protected:
  static void set_start_mass(const std::string& node, int mass) {
    ASSERT_EQ(admin_at(node)
                  .ask("PATCH", "/api/admin/settings", {{"arena.start_mass", std::to_string(mass)}})
                  .status,
              200);
  }

  static void wait_for_mass(const Page& page, int mass) {
    ASSERT_TRUE(
        eventually([&] { return !page.state().node.empty() && page.state().mass == mass; }));
  }

  // Opens a private room with a running round. The guest's size is below their score.
  void start_round_on(const std::string& node, int mass) {
    const Reply room = open_room(node);
    const std::string code = room.json("room");
    set_start_mass(node, mass);
    Page& owner = pages.emplace_back(
        new_browser(node),
        boost::json::object{
            {"room", code}, {"name", "Owner " + node}, {"owner_key", room.json("owner_key")}});
    Page& guest = pages.emplace_back(
        new_browser(node), boost::json::object{{"room", code}, {"name", "Guest " + node}});
    wait_for_mass(owner, mass);
    wait_for_mass(guest, mass);
    admin_at(node).post("/api/rooms/" + code + "/round", {{"action", "start"}, {"seconds", 600}});
    ASSERT_TRUE(eventually([&] { return guest.state().scores.top.size() == 2; }));

    set_start_mass(node, mass / 2);
    admin_at(node).post("/api/admin/rooms/" + code + "/actions",
                        {{"action", "clear"}, {"member", 2}});
    ASSERT_TRUE(eventually([&] {
      guest.ask(protocol::Play{});
      return guest.state().mass == mass / 2;
    }));
  }

  std::list<Page> pages;
};

TEST_F(RollingUpgrade, KeepsRoomsOwnersScoresAndSizesAndTellsOldClientsToReload) {
  ASSERT_NO_FATAL_FAILURE(start_round_on("a", 400));
  ASSERT_NO_FATAL_FAILURE(start_round_on("b", 500));
  ASSERT_NO_FATAL_FAILURE(start_round_on("c", 600));
  wait_for_mass(pages.emplace_back(new_browser("a"), boost::json::object{{"name", "Public"}}), 300);
  // A snake that was not kept would now have this size.
  set_start_mass("a", 10);
  const auto started_at = std::chrono::steady_clock::now();
  std::vector<Page::State> before;
  std::ranges::transform(pages, std::back_inserter(before), &Page::state);
  ASSERT_TRUE(before[0].owner && !before[1].owner);

  setenv("CLUSTER_PROGRAM", COIL_OTHER_PROGRAM, 1);
  for (const std::string node : kNodes) {
    control("stop " + node);
    for (const Page& page : pages) {
      ASSERT_TRUE(eventually([&] {
        const std::string now_at = page.state().node;
        return !now_at.empty() && now_at != node;
      })) << page.state().name
          << ": " << testing::PrintToString(page.state().close_reasons);
    }
    restore_cluster();
  }

  auto expected = before.begin();
  for (const Page& page : pages) {
    const Page::State& was = *expected++;
    SCOPED_TRACE(was.name);
    EXPECT_TRUE(eventually(
        [&] { return page.state().party == was.party && page.state().scores == was.scores; }));
    const Page::State now = page.state();
    EXPECT_EQ(now.name, was.name);
    EXPECT_EQ(now.mass, was.mass);
    EXPECT_EQ(now.owner, was.owner);
    EXPECT_EQ(now.in_round, was.in_round);
    EXPECT_EQ(std::ranges::count(now.close_reasons, "4001 outdated"), 1);
    EXPECT_THAT(now.close_reasons, testing::Each(testing::AnyOf("4014 moved", "4001 outdated")));
    if (!was.in_round) continue;
    const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - started_at;
    EXPECT_LT(now.round_seconds_left, was.round_seconds_left);
    // The margin allows for `was` being a few frames old.
    EXPECT_GT(now.round_seconds_left, was.round_seconds_left - elapsed.count() - 10);
  }
}

}  // namespace
}  // namespace coil::cluster
