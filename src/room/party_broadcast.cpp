#include "room/party_broadcast.hpp"

#include <algorithm>
#include <utility>

namespace coil::room {
namespace {

using protocol::Member;

constexpr float kUpdateSeconds = 0.5F;

// Also those who have no link yet, as a seat is all that it takes to read the room's chat. The rows
// are overwritten, so that their names reuse their memory.
void list_members(const Seats& seats, const match::State& state, std::vector<Member>& members) {
  std::size_t count = 0;
  for (const match::Player& player : state.players) {
    const Seat* seat = seats.find(seats.id_of_member(player.id));
    if (seat == nullptr) continue;
    if (count == members.size()) members.emplace_back();
    Member& member = members[count++];
    member = {player.id, badge_of(player, std::move(member.badge.name)), seat->role(),
              seat->guest.watching, seat->ready};
  }
  members.resize(count);
}

}  // namespace

void PartyBroadcast::update(const protocol::RoomInfo& info, const Seats& seats,
                            const match::Match& match) {
  info_.begin_tick();
  changes_.clear();
  const arena::World& world = match.world();
  if (world.tick < next_update_tick_) return;
  next_update_tick_ = world.tick + world.rules.ticks(kUpdateSeconds);

  info_.draft = info;
  info_.draft.pending = seats.pending();
  info_.publish();
  list_members(seats, match.state(), latest_.members);
  if (latest_ == sent_ && from_nothing_.size_bits() > 0) return;
  protocol::ServerPacket::write(changes_, find_update(&sent_, latest_));
  from_nothing_.clear();
  protocol::ServerPacket::write(from_nothing_, find_update(nullptr, latest_));
  sent_ = latest_;
}

void PartyBroadcast::write(bool fresh, engine::BitWriter& out) const {
  info_.write(fresh, out);
  const engine::BitWriter& members = fresh ? from_nothing_ : changes_;
  out.splice(members, members.since(0));
}

}  // namespace coil::room
