// The server's messages about the other people in a room.
#pragma once

#include <cstdint>
#include <optional>

#include "protocol/world_messages.hpp"

namespace coil::protocol {

// Whose clients judge their own collisions: nobody's, admins', or everyone's.
enum class Security : std::uint8_t { kHigh, kMedium, kLow };

// In a private room. Each role may do all that those before it may.
enum class Role : std::uint8_t { kMember, kStandIn, kCoHost, kOwner };

// Why a player who has a link has no snake.
enum class Wait : std::uint8_t { kNone, kForApproval, kForNextRound };

// What this link's player may do. It comes first, and again when it changes.
struct Seating {
  std::uint32_t member = 0;
  Role role = Role::kMember;
  bool debug = false;
  bool frozen_by_admin = false;  // a snake is also frozen while its player returns from a restart
  Security security = Security::kHigh;
  bool judges_itself = false;
  arena::Team team = 0;
  Wait wait = Wait::kNone;
};

template <class Stream>
bool serialize(Stream& stream, Seating& seating) {
  return stream.varint(seating.member) && stream.bits(seating.role, 2) &&
         stream.flag(seating.debug) && stream.flag(seating.frozen_by_admin) &&
         stream.varint(seating.security, static_cast<std::uint32_t>(Security::kLow), 0) &&
         stream.flag(seating.judges_itself) && stream.varint(seating.team, arena::kMaxTeams, 0) &&
         stream.varint(seating.wait, static_cast<std::uint32_t>(Wait::kForNextRound), 0);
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

}  // namespace coil::protocol
