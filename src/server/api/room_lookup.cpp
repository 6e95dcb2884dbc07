#include "server/api/room_lookup.hpp"

#include "server/node/services.hpp"

namespace coil::server {

std::vector<RoomSummary> all_rooms(Services& services) {
  std::vector<RoomSummary> rooms = services.rooms.list();
  for (const NodeEntry& node : services.cluster.directory.nodes()) {
    if (!node.draining) rooms.insert(rooms.end(), node.rooms.begin(), node.rooms.end());
  }
  std::ranges::stable_sort(rooms, std::greater(), &RoomSummary::players);
  return rooms;
}

std::optional<RoomSummary> find_room(Services& services, std::string_view code) {
  if (auto own = services.rooms.find(code)) return own;
  return services.cluster.directory.find(code);
}

std::string node_of_room(const Call& call, std::string_view code) {
  const std::optional<RoomSummary> room = find_room(call.services, code);
  return room ? room->node : call.services.cluster.node();
}

std::string node_of_room_in_path(const Call& call) {
  return node_of_room(call, call.subject);
}

std::string node_of_room_in_body(const Call& call) {
  return node_of_room(call, call.body().text("room"));
}

}  // namespace coil::server
