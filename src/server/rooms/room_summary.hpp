// A room as lists show it, and as matchmaking weighs it.
#pragma once

#include <string>

namespace coil::server {

struct RoomSummary {
  // Relative to the page. In a cluster it names the node, so that a proxy can route by it.
  std::string socket() const { return node.empty() ? "ws/" + code : "ws/" + node + '/' + code; }

  std::string code;
  std::string node;  // empty outside a cluster
  bool is_private = false;
  int players = 0;
  int seats = 0;
  int taken = 0;  // includes spectators, and requests that the room has not handled yet
  bool overloaded = false;

  friend bool operator==(const RoomSummary&, const RoomSummary&) = default;
};

}  // namespace coil::server
