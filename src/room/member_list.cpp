#include "room/member_list.hpp"

#include <algorithm>
#include <utility>

#include "match/scores.hpp"

namespace coil::room {
namespace {

using protocol::Member;

constexpr float kUpdateSeconds = 0.5F;

// It overwrites the member at `place`, if there is one, so that the name reuses its memory.
Member& put_member(std::vector<Member>& list, std::size_t place, const match::Player& player) {
  if (place == list.size()) list.emplace_back();
  list[place] = {.id = player.id,
                 .badge = match::Badge::of(player.profile, std::move(list[place].badge.name)),
                 .kills = player.score.kills,
                 .best_mass = player.score.best_mass};
  return list[place];
}

// Also those who have no link yet, as a seat is all that it takes to read the room's chat.
void list_members(const Seats& seats, const match::State& state, std::vector<Member>& members) {
  std::size_t count = 0;
  for (const Seat& seat : seats.all()) {
    const match::Player* player = state.find(seat.member);
    if (player == nullptr) continue;
    Member& member = put_member(members, count++, *player);
    member.owner = seat.guest.owner;
    member.watching = seat.guest.watching;
  }
  // The list has room for all who are here, and then for the best of those who have left.
  for (const match::Player& gone : state.departed) {
    if (count < protocol::kMaxPartyMembers) put_member(members, count++, gone).left = true;
  }
  members.resize(count);
  std::ranges::sort(members, {}, [](const Member& member) {
    return match::rank_of({member.kills, member.best_mass}, member.id);
  });
}

void list_podium(const std::vector<match::Player>& results, std::vector<Member>& podium) {
  podium.resize(std::min<std::size_t>(results.size(), protocol::kPodiumPlaces));
  for (std::size_t place = 0; place < podium.size(); ++place) {
    put_member(podium, place, results[place]);
  }
}

}  // namespace

bool MemberList::update(const Seats& seats, const match::Match& match) {
  const arena::World& world = match.world();
  if (world.tick < next_update_tick_) return false;
  next_update_tick_ = world.tick + world.rules.ticks(kUpdateSeconds);

  list_members(seats, match.state(), latest_.members);
  list_podium(match.state().results, latest_.podium);
  const match::RoundStatus round = match.round();
  latest_.phase = round.phase;
  latest_.end_tick = round.end_tick;
  if (latest_ == sent_) return false;
  sent_ = latest_;
  return true;
}

}  // namespace coil::room
