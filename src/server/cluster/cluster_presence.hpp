// Which accounts are playing or online, on any node.
#pragma once

#include "server/cluster/cluster.hpp"
#include "server/rooms/presence.hpp"

namespace coil::server {

// Any thread may call it, but a call may block. Its data from other nodes is up to two seconds old.
class ClusterPresence {
 public:
  ClusterPresence(const Presence& presence, Cluster& cluster)
      : presence_(presence), cluster_(cluster) {}

  Presence::Accounts accounts();
  Presence::Status status_of(match::AccountId account);

 private:
  using Statuses = std::map<match::AccountId, Presence::Status>;

  static void add(const Presence::Accounts& accounts, Statuses& statuses);
  // The caller must hold mutex_.
  const Statuses& elsewhere();

  const Presence& presence_;
  Cluster& cluster_;
  std::mutex mutex_;
  Statuses elsewhere_;
  Clock::time_point stale_at_;
};

}  // namespace coil::server
