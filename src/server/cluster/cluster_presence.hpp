// Which accounts are playing or online, on any node.
#pragma once

#include "server/cluster/cluster.hpp"
#include "server/rooms/presence.hpp"

namespace coil::server {

// Any thread that may wait may call it. What it says of other nodes is up to two seconds old.
class ClusterPresence {
 public:
  ClusterPresence(const Presence& presence, Cluster& cluster)
      : presence_(presence), cluster_(cluster) {}

  Presence::Accounts accounts();
  Presence::Status status_of(match::AccountId account);

 private:
  using Statuses = std::map<match::AccountId, Presence::Status>;

  static void add(const Presence::Accounts& accounts, Statuses& statuses);
  // It needs the lock.
  const Statuses& elsewhere();

  const Presence& presence_;
  Cluster& cluster_;
  std::mutex mutex_;
  Statuses elsewhere_;
  Clock::time_point stale_at_;
};

}  // namespace coil::server
