// Keeps a cluster's events in the database, because their links must outlast any node. It saves
// this node's events, and reopens those that no node holds. A server that is alone has RoomSaver.
#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <set>
#include <string>

#include "server/base/periodic.hpp"
#include "server/node/room_lookup.hpp"
#include "server/store/sql.hpp"

namespace coil::server {

// The codes of events that have closed, until their rows are deleted. Any thread may call it.
class ClosedEvents {
 public:
  void add(const std::string& code);
  void remove(const std::string& code);
  std::set<std::string> list() const;

 private:
  mutable std::mutex mutex_;
  std::set<std::string> codes_;
};

class EventKeeper {
 public:
  // An event that has not been held for this long is reopened.
  static constexpr UnixTime kAbandonedSeconds = 6;

  struct Parts {
    Rooms& rooms;
    Cluster& cluster;
    const RoomLookup& room_lookup;
    Quota& players;
    ClosedEvents& closed;
    std::function<void()> on_reopened;
  };

  EventKeeper(std::unique_ptr<Sql> sql, Parts parts);

  // Saves without waiting for its turn. Any thread but a room's may call it. A failure is logged.
  void save_now();

 private:
  struct Written {
    std::uint64_t revision = 0;
    int reopenings = 0;
    UnixTime held_at = 0;
  };

  void save_events();
  void save(const RoomRevision& room, UnixTime now);
  void reopen_abandoned();

  const std::unique_ptr<Sql> sql_;
  const Parts parts_;
  std::mutex mutex_;
  std::map<std::string, Written> written_;  // by code
  Periodic thread_;
};

}  // namespace coil::server
