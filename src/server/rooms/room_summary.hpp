// A room as lists show it, and as matchmaking weighs it.
#pragma once

#include <string>
#include <string_view>

#include "server/rooms/room_plan.hpp"

namespace coil::server {

struct RoomSummary {
  // Relative to the page. In a cluster it names the node, so that a proxy can route by it.
  std::string socket() const { return node.empty() ? "ws/" + code : "ws/" + node + '/' + code; }

  // What a newcomer needs.
  const std::string& invite_code() const { return plan.new_code.empty() ? code : plan.new_code; }
  bool is_named(std::string_view name) const {
    return !name.empty() && (name == code || name == plan.new_code || name == projector_key);
  }

  std::string code;  // names the room for as long as it is open
  std::string node;  // empty outside a cluster
  bool is_private = false;
  int players = 0;
  int seats = 0;
  int taken = 0;  // includes spectators, and requests that the room has not handled yet
  bool overloaded = false;
  RoomPlan plan;
  std::string projector_key;  // empty for a public room

  friend bool operator==(const RoomSummary&, const RoomSummary&) = default;
};

}  // namespace coil::server
