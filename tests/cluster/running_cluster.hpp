// A fixture with the real thing: PostgreSQL, NATS, nginx and three nodes, run by scripts/cluster.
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
// Of a seat or a room.
std::string node_of(const peer::Reply& reply);
// Any node but this one.
std::string other_than(const std::string& node);

// Runs scripts/cluster, and gives what it printed. Throws if it fails.
std::string control(const std::string& arguments);
std::string database_url();

// The nodes are started again for each suite, with its flags, on an empty database.
void start_cluster(const std::string& flags,
                   const std::string& program = peer::program_under_test());
// Starts whatever a test has stopped, and waits until all nodes see one another.
void mend_cluster();

class RunningCluster : public testing::Test {
 protected:
  // NOLINTBEGIN(readability-identifier-naming): GoogleTest's names
  static void SetUpTestSuite();
  static void TearDownTestSuite() { control("stop"); }
  // NOLINTEND(readability-identifier-naming)
  void SetUp() override { mend_cluster(); }

  // Each is another player, from an address of its own.
  static peer::Browser visitor(std::string_view node);
  static peer::Browser admin_at(std::string_view node);
  // A private room on that node.
  static peer::Reply open_room(std::string_view node,
                               const boost::json::object& plan = {{"bots", 0}});
};

}  // namespace coil::cluster
