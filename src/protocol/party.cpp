#include "protocol/party.hpp"

#include <algorithm>

namespace coil::protocol {
namespace {

auto place_of(auto& members, std::uint32_t id) {
  return std::ranges::lower_bound(members, id, {}, &Member::id);
}

const Member* find_member(const Party& party, std::uint32_t id) {
  const auto place = place_of(party.members, id);
  return place != party.members.end() && place->id == id ? &*place : nullptr;
}

}  // namespace

PartyUpdate find_update(const Party* from, const Party& to) {
  if (from == nullptr) return {.from_nothing = true, .changed = to.members};
  PartyUpdate update;
  for (const Member& member : to.members) {
    const Member* former = find_member(*from, member.id);
    if (former == nullptr || *former != member) update.changed.push_back(member);
  }
  for (const Member& former : from->members) {
    if (find_member(to, former.id) == nullptr) update.gone.push_back(former.id);
  }
  return update;
}

void apply_update(const PartyUpdate& update, Party& party) {
  std::vector<Member>& members = party.members;
  if (update.from_nothing) members.clear();
  std::erase_if(members, [&](const Member& member) {
    return std::ranges::count(update.gone, member.id) > 0;
  });
  for (const Member& member : update.changed) {
    const auto place = place_of(members, member.id);
    if (place != members.end() && place->id == member.id) {
      *place = member;
    } else if (members.size() < kMaxPartyMembers) {
      members.insert(place, member);
    }
  }
}

}  // namespace coil::protocol
