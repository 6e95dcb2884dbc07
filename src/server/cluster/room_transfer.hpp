// Sends a room to another node. A large room does not fit one NATS message, so it goes in parts.
#pragma once

#include <set>

#include "server/cluster/cluster.hpp"
#include "server/rooms/exported_room.hpp"

namespace coil::server {

// A node refuses a room whose JSON is larger.
inline constexpr std::size_t kMaxRoomJsonBytes = 256 << 20;

// It holds the room's JSON, so that the room can be offered to several nodes in turn.
class RoomOffer {
 public:
  explicit RoomOffer(const ExportedRoom& room);

  // Waits for the node's answer. If the node has opened the room, this returns its directory entry,
  // which lists the room. A node must send only one room at a time.
  std::optional<NodeEntry> send(Cluster& cluster, const std::string& node);
  // Asks each node that did not answer an offer to close the room, in case it has opened it.
  void cancel_unanswered(Cluster& cluster) const;

 private:
  std::string code_;
  std::string json_;
  std::set<std::string> unanswered_;
};

// Call it before Cluster::join(). `adopt` opens a room that has arrived, or returns false to refuse
// it. `cancel` closes the room again if the sender did not get the answer in time.
void receive_rooms(Cluster& cluster, std::function<bool(ExportedRoom)> adopt,
                   std::function<void(const std::string& code)> cancel);

}  // namespace coil::server
