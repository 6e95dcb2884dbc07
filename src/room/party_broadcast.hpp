// A private room's settings and members, encoded once for all its links.
#pragma once

#include "match/match.hpp"
#include "replication/shared_message.hpp"
#include "room/seats.hpp"

namespace coil::room {

class PartyBroadcast {
 public:
  // After each step. It looks at the members twice a second.
  void update(const protocol::RoomInfo& info, const Seats& seats, const match::Match& match);

  // A link that is `fresh` has just been sent the world anew.
  void write(bool fresh, engine::BitWriter& out) const;

 private:
  replication::SharedMessage<protocol::RoomInfo> info_;
  protocol::Party latest_;
  protocol::Party sent_;
  engine::BitWriter from_nothing_;
  engine::BitWriter changes_;  // of this tick
  std::uint32_t next_update_tick_ = 0;
};

}  // namespace coil::room
