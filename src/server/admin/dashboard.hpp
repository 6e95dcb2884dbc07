// Publishes the server's stats, and maps of rooms, once a second while an admin is watching.
#pragma once

#include "server/admin/node_stats.hpp"
#include "server/http/streams.hpp"
#include "server/node/room_lookup.hpp"

namespace coil::server {

class Dashboard {
 public:
  // Make it before the cluster is joined.
  Dashboard(Cluster& cluster, const RoomLookup& room_lookup, const NodeStats& stats,
            Streams& streams);

  // From any thread. Subscribes to a node's stats, and to the map of `room` if there is one. An
  // empty `node` means the first node.
  void subscribe(Subscriber& subscriber, const std::string& node, const std::string& room);

 private:
  struct Watch {
    std::string node;
    std::string room;
  };

  void publish();
  void publish_stats(const std::string& asked_for);

  Cluster& cluster_;
  const RoomLookup& room_lookup_;
  Streams& streams_;
  std::mutex mutex_;
  std::vector<std::weak_ptr<const Watch>> watches_;  // one for each stream
  Periodic thread_;
};

}  // namespace coil::server
