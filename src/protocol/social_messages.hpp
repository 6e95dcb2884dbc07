// The server's messages about the other people in a room.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "match/round_status.hpp"
#include "protocol/world_messages.hpp"

namespace coil::protocol {

// Whose clients judge their own collisions: nobody's, admins', or everyone's.
enum class Security : std::uint8_t { kHigh, kMedium, kLow };

// What this link's player may do. It comes first, and again when it changes.
struct Seating {
  std::uint32_t member = 0;
  bool owner = false;
  bool debug = false;
  bool frozen_by_admin = false;  // a snake is also frozen while its player returns from a restart
  Security security = Security::kHigh;
  bool judges_itself = false;
};

template <class Stream>
bool serialize(Stream& stream, Seating& seating) {
  return stream.varint(seating.member) && stream.flag(seating.owner) &&
         stream.flag(seating.debug) && stream.flag(seating.frozen_by_admin) &&
         stream.varint(seating.security, static_cast<std::uint32_t>(Security::kLow), 0) &&
         stream.flag(seating.judges_itself);
}

// Why an admin is ending this link. It comes just before the close.
struct Dismissal {
  static constexpr std::uint32_t kMaxReasonBytes = 800;

  std::string reason;
  std::uint32_t until = 0;  // the end of a ban, in seconds since 1970; 0 if it has none
};

template <class Stream>
bool serialize(Stream& stream, Dismissal& dismissal) {
  return stream.text(dismissal.reason, Dismissal::kMaxReasonBytes) &&
         stream.bits(dismissal.until, 32);
}

// Answers a spectator's Play when all the players' seats are taken.
struct NoSeat {};

template <class Stream>
bool serialize(Stream& /*stream*/, NoSeat& /*refusal*/) {
  return true;
}

// A line of the kill feed.
struct Kill {
  match::Badge victim;
  match::Badge killer;
  SnakeKey killer_key = 0;
};

template <class Stream>
bool serialize(Stream& stream, Kill& kill) {
  return serialize(stream, kill.victim) && serialize(stream, kill.killer) &&
         serialize_key(stream, kill.killer_key);
}

// Someone, and so many others, have joined or left.
struct JoinLeaveNotice {
  bool joined = false;
  match::Badge first;
  std::uint32_t others = 0;
};

template <class Stream>
bool serialize(Stream& stream, JoinLeaveNotice& notice) {
  return stream.flag(notice.joined) && serialize(stream, notice.first) &&
         stream.varint(notice.others, UINT32_MAX, 0);
}

struct Member {
  std::uint32_t id = 0;
  match::Badge badge;
  bool owner = false;
  bool watching = false;
  bool left = false;           // has left the running round, and keeps their score in it
  std::int32_t kills = 0;      // in this round, or the last
  std::int32_t best_mass = 0;  // in the same round; it breaks a tie in kills

  friend bool operator==(const Member&, const Member&) = default;
};

template <class Stream>
bool serialize(Stream& stream, Member& member) {
  return stream.varint(member.id) && serialize(stream, member.badge) && stream.flag(member.owner) &&
         stream.flag(member.watching) && stream.flag(member.left) &&
         stream.varint(member.kills, INT32_MAX, 1) && stream.varint(member.best_mass, INT32_MAX);
}

inline constexpr std::uint32_t kMaxPartyMembers = 128;
inline constexpr std::uint32_t kPodiumPlaces = 3;

// The people of a private room, best first, and their round. It is sent when it changes.
struct Party {
  std::vector<Member> members;
  match::RoundPhase phase = match::RoundPhase::kFreePlay;
  std::uint32_t end_tick = 0;  // of the phase
  std::vector<Member> podium;  // of the last round, until the next one starts

  friend bool operator==(const Party&, const Party&) = default;
};

template <class Stream>
bool serialize(Stream& stream, Party& party) {
  return serialize_list(stream, party.members, kMaxPartyMembers) &&
         stream.varint(party.phase, static_cast<std::uint32_t>(match::RoundPhase::kPodium), 0) &&
         stream.bits(party.end_tick, 32) && serialize_list(stream, party.podium, kPodiumPlaces);
}

}  // namespace coil::protocol
