#include "server/node/room_lookup.hpp"

#include <algorithm>

namespace coil::server {

std::vector<RoomSummary> RoomLookup::list() const {
  std::vector<RoomSummary> rooms = rooms_.list();
  for (const NodeEntry& node : cluster_.directory.nodes()) {
    if (!node.draining) rooms.insert(rooms.end(), node.rooms.begin(), node.rooms.end());
  }
  std::ranges::stable_sort(rooms, std::greater(), &RoomSummary::players);
  return rooms;
}

std::optional<RoomSummary> RoomLookup::find(std::string_view code) const {
  if (auto own = rooms_.find(code)) return own;
  return cluster_.directory.find(code);
}

std::string RoomLookup::code_of(std::string_view name) const {
  const std::optional<RoomSummary> room = find(name);
  return room ? room->code : std::string(name);
}

std::string RoomLookup::node_of(std::string_view code) const {
  const std::optional<RoomSummary> room = find(code);
  return room ? room->node : cluster_.node();
}

}  // namespace coil::server
