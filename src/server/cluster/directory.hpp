// This node's copy of what the others say of themselves, and the choices that are made from it.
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
  // In a public room that is open.
  bool has_seat() const;

  std::string name;
  std::string release;      // of its page
  std::int64_t serial = 0;  // rises with each entry of the node's
  bool draining = false;
  bool has_space = true;  // for another public room
  std::vector<RoomSummary> rooms;

  friend bool operator==(const NodeEntry&, const NodeEntry&) = default;
};

// Any thread may call it.
class Directory {
 public:
  // A node says something every second.
  static constexpr auto kLifetime = std::chrono::milliseconds(3500);

  // One that is older than the one held is ignored.
  void hear(NodeEntry entry, Clock::time_point now = Clock::now());
  // A node that did not answer is neither listed nor chosen until it is heard from again. Its rooms
  // are still found until its entry expires, since it may only have been slow.
  void note_silence(const std::string& node);
  bool has_silent(Clock::time_point now = Clock::now()) const;

  // By name.
  std::vector<NodeEntry> nodes(Clock::time_point now = Clock::now()) const;
  std::vector<std::string> names(Clock::time_point now = Clock::now()) const;
  std::optional<RoomSummary> find(std::string_view code,
                                  Clock::time_point now = Clock::now()) const;

  // The node for a player who names no room: the one with the fullest public room that has a seat,
  // so that people meet, or else the one with the fewest people. `own` if no other is better.
  std::string place_player(const NodeEntry& own, Clock::time_point now = Clock::now());
  // The nodes that are not draining, the one with the fewest people first.
  std::vector<std::string> migration_targets(Clock::time_point now = Clock::now()) const;

 private:
  struct Heard {
    NodeEntry entry;
    Clock::time_point until;
    bool silent = false;

    bool answers(Clock::time_point now) const { return until > now && !silent; }
  };

  mutable std::mutex mutex_;
  std::map<std::string, Heard> nodes_;
};

}  // namespace coil::server
