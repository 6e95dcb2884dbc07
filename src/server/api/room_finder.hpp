// Finds the room that a caller names, and keeps them from trying one code after another.
#pragma once

#include <string>
#include <string_view>

#include "server/api/call.hpp"
#include "server/node/room_lookup.hpp"
#include "server/node/shared_limits.hpp"

namespace coil::server {

// The header that holds the owner's key, or the token of a host's seat.
inline constexpr std::string_view kHostKeyHeader = "coil-key";

struct FoundRoom : RoomSummary {
  bool by_projector_key = false;
};

// Any thread may call it.
class RoomFinder {
 public:
  RoomFinder(const Rooms& rooms, const RoomLookup& room_lookup, const Presence& presence,
             SharedLimits& limits, const Cluster& cluster)
      : rooms_(rooms),
        room_lookup_(room_lookup),
        presence_(presence),
        limits_(limits),
        cluster_(cluster) {}

  // Throws a Refusal. A room's first code, once it has been changed, still names it for its owner,
  // for admins, and for those who have a seat in it. `key` is the owner's, or a seat's token.
  FoundRoom find(const Call& call, std::string_view typed, std::string_view key);

  // For Route::node. Only the room's own node can answer for a code that has been changed.
  std::string node_for_lookup(const Call& call) const;
  std::string node_of_room(const Call& call) const;

 private:
  bool is_insider(const Call& call, const RoomSummary& room, std::string_view key) const;

  const Rooms& rooms_;
  const RoomLookup& room_lookup_;
  const Presence& presence_;
  SharedLimits& limits_;
  const Cluster& cluster_;
  RateLimit guesses_{1};
};

}  // namespace coil::server
