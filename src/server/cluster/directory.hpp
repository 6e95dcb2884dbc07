// This node's copy of the other nodes' entries, and the placement decisions that use it.
#pragma once

#include <map>
#include <mutex>
#include <optional>
#include <vector>

#include "server/base/clock.hpp"
#include "server/rooms/room_summary.hpp"

namespace coil::server {

struct NodeEntry {
  int people() const;
  // Whether one of its public rooms of that mode has a free seat.
  bool has_seat(match::ModeIndex mode) const;

  std::string name;
  std::string release;      // identifies its web client's files
  std::int64_t serial = 0;  // rises with each entry that the node publishes
  bool draining = false;
  bool has_space = true;  // for another public room
  std::vector<RoomSummary> rooms;

  friend bool operator==(const NodeEntry&, const NodeEntry&) = default;
};

// Any thread may call it.
class Directory {
 public:
  // Each node publishes its entry at least once a second.
  static constexpr auto kLifetime = std::chrono::milliseconds(3500);

  // Ignores an entry that is older than the stored one.
  void update(NodeEntry entry, Clock::time_point now = Clock::now());
  // The node is neither listed nor chosen until its next update. Its rooms are still found until
  // its entry expires, because it may only have been slow.
  void mark_unresponsive(const std::string& node);
  bool has_unresponsive(Clock::time_point now = Clock::now()) const;

  // Sorted by name.
  std::vector<NodeEntry> nodes(Clock::time_point now = Clock::now()) const;
  std::vector<std::string> names(Clock::time_point now = Clock::now()) const;
  std::optional<RoomSummary> find(std::string_view room_name,
                                  Clock::time_point now = Clock::now()) const;

  // Chooses the node for a player who names no room. It is the node with the fullest public room
  // of that mode that has a free seat, or else the node with the fewest people. `own` is a
  // candidate too.
  std::string place_player(const NodeEntry& own, match::ModeIndex mode,
                           Clock::time_point now = Clock::now());
  // The nodes that are not draining, the one with the fewest people first.
  std::vector<std::string> migration_targets(Clock::time_point now = Clock::now()) const;

 private:
  struct KnownNode {
    NodeEntry entry;
    Clock::time_point expires_at;
    bool unresponsive = false;

    bool is_live(Clock::time_point now) const { return expires_at > now && !unresponsive; }
  };

  mutable std::mutex mutex_;
  std::map<std::string, KnownNode> nodes_;
};

}  // namespace coil::server
