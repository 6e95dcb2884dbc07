// A fixture with a real cluster: PostgreSQL, NATS, nginx and three nodes, run by scripts/cluster.
#pragma once

#include <array>
#include <cstdlib>
#include <string>

#include <gmock/gmock.h>

#include "tests/peer/browser.hpp"
#include "tests/peer/player.hpp"
#include "tests/peer/process.hpp"

namespace coil::cluster {

inline const int kProxy = [] {
  const char* chosen = std::getenv("CLUSTER_PORT");
  return chosen != nullptr ? std::stoi(chosen) : 18'090;
}();
inline constexpr std::array kNodes{"a", "b", "c"};

int port_of(std::string_view node);
// The node that a reply about a seat or a room names.
std::string node_of(const peer::Reply& reply);
// The seat's token with the room's present socket, as a page combines them after a move.
peer::Reply seat_in(const peer::Reply& room, const peer::Reply& seat);

// Runs scripts/cluster, and returns its output. Throws if it fails.
std::string control(const std::string& arguments);
std::string database_url();
std::string nats_url();

// The nodes are started again for each suite, with its flags, on an empty database.
void start_cluster(const std::string& flags,
                   const std::string& program = peer::program_under_test());
// Starts whatever a test has stopped, and waits until all nodes see one another.
void restore_cluster();

class RunningCluster : public testing::Test {
 protected:
  // NOLINTBEGIN(readability-identifier-naming): GoogleTest's names
  static void SetUpTestSuite();
  static void TearDownTestSuite() { control("stop"); }
  // NOLINTEND(readability-identifier-naming)
  void SetUp() override { restore_cluster(); }

  // Each browser has its own IP address.
  static peer::Browser new_browser(std::string_view node);
  static peer::Browser admin_at(std::string_view node);
  // Opens a private room on that node.
  static peer::Reply open_room(std::string_view node,
                               const boost::json::object& plan = {{"bots", 0}});
};

}  // namespace coil::cluster
