// Finds rooms on any node of the cluster.
#pragma once

#include "server/cluster/cluster.hpp"
#include "server/rooms/rooms.hpp"

namespace coil::server {

// Any thread may call it.
class RoomLookup {
 public:
  RoomLookup(const Rooms& rooms, const Cluster& cluster) : rooms_(rooms), cluster_(cluster) {}

  // The room with the most players comes first.
  std::vector<RoomSummary> list() const;
  // These take any name that RoomSummary::is_named() takes.
  std::optional<RoomSummary> find(std::string_view code) const;
  // The code by which the server knows the room. It returns `name` if there is no such room.
  std::string code_of(std::string_view name) const;
  // Returns this node's name if there is no such room.
  std::string node_of(std::string_view code) const;

 private:
  const Rooms& rooms_;
  const Cluster& cluster_;
};

}  // namespace coil::server
