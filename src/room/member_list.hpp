// A private room's Party message: who is there, their scores, and the round.
#pragma once

#include <cstdint>

#include "match/match.hpp"
#include "protocol/social_messages.hpp"
#include "room/seats.hpp"

namespace coil::room {

class MemberList {
 public:
  // After each step. It looks twice a second, and returns true when party() has changed.
  bool update(const Seats& seats, const match::Match& match);
  const protocol::Party& party() const { return sent_; }

 private:
  protocol::Party latest_;
  protocol::Party sent_;
  std::uint32_t next_update_tick_ = 0;
};

}  // namespace coil::room
