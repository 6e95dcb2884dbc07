#include "room/links.hpp"

#include <algorithm>

namespace coil::room {

void drop_link(RoomState& room, LinkId id) {
  if (!room.links.has(id)) return;
  if (Seat* seat = room.seats.find(room.links[id].seat)) {
    seat->link = {};
    seat->expiry_tick = std::min(seat->expiry_tick, room.tick_in(room.options.grace_seconds));
  }
  room.links.remove(id);
}

void close_link(RoomState& room, LinkId id, engine::CloseReason reason) {
  if (!room.links.has(id)) return;
  room.links[id].close(reason, room.counters);
  drop_link(room, id);
}

bool may_self_judge(const RoomOptions& options, const Seat& seat) {
  if (seat.guest.profile.bot) return false;
  return options.security == protocol::Security::kLow ||
         (options.security == protocol::Security::kMedium && seat.guest.admin);
}

void send_seating(RoomState& room, const Seat& seat) {
  replication::Link* link = room.links.find(seat.link);
  if (link == nullptr) return;
  const RoomOptions& options = room.options;
  protocol::Wait wait =
      seat.waits_for_round ? protocol::Wait::kForNextRound : protocol::Wait::kNone;
  if (seat.pending) wait = protocol::Wait::kForApproval;
  link->write(protocol::Seating{seat.member, seat.role(), options.debug, seat.frozen_by_admin,
                                options.security, may_self_judge(options, seat), seat.team, wait});
}

}  // namespace coil::room
