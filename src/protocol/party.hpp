// What the members of a private room are told of it, and of each other.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "protocol/api_constants.hpp"
#include "protocol/social_messages.hpp"

namespace coil::protocol {

// It is sent when it changes.
struct RoomInfo {
  std::string name;
  std::string code;
  std::string results_key;  // names the room's stored results
  bool event = false;
  bool locked = false;    // only those who have been in before may come in
  bool approval = false;  // anyone else waits for a host to let them in
  bool hide_code = false;
  bool allow_bots = false;    // users' programs may take seats
  std::uint32_t pending = 0;  // how many are waiting for that

  friend bool operator==(const RoomInfo&, const RoomInfo&) = default;
};

template <class Stream>
bool serialize(Stream& stream, RoomInfo& info) {
  constexpr std::uint32_t kMaxKeyBytes = 64;
  return stream.text(info.name, kMaxRoomNameBytes) && stream.text(info.code, kMaxKeyBytes) &&
         stream.text(info.results_key, kMaxKeyBytes) && stream.flag(info.event) &&
         stream.flag(info.locked) && stream.flag(info.approval) && stream.flag(info.hide_code) &&
         stream.flag(info.allow_bots) && stream.varint(info.pending);
}

struct Member {
  std::uint32_t id = 0;
  match::Badge badge;
  Role role = Role::kMember;
  bool watching = false;
  bool ready = false;

  friend bool operator==(const Member&, const Member&) = default;
};

template <class Stream>
bool serialize(Stream& stream, Member& member) {
  return stream.varint(member.id) && serialize(stream, member.badge) &&
         stream.bits(member.role, 2) && stream.flag(member.watching) && stream.flag(member.ready);
}

inline constexpr std::uint32_t kMaxPartyMembers = 4096;

struct Party {
  std::vector<Member> members;  // by id, which is their order of arrival

  friend bool operator==(const Party&, const Party&) = default;
};

struct PartyUpdate {
  bool from_nothing = false;    // it applies to an empty party, and not to the last one
  std::vector<Member> changed;  // or new
  std::vector<std::uint32_t> gone;
};

template <class Stream>
bool serialize(Stream& stream, PartyUpdate& update) {
  return stream.flag(update.from_nothing) &&
         engine::serialize_list(stream, update.changed, kMaxPartyMembers) &&
         stream.length(update.gone, kMaxPartyMembers) &&
         std::ranges::all_of(update.gone, [&](std::uint32_t& id) { return stream.varint(id); });
}

// `from` is null for a viewer who has no party.
PartyUpdate find_update(const Party* from, const Party& to);
void apply_update(const PartyUpdate& update, Party& party);

}  // namespace coil::protocol
