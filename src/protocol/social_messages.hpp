// The server's messages about the other people in a room.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "protocol/world_messages.hpp"

namespace coil::protocol {

// What this link's player may do. It comes first.
struct Seating {
  std::uint32_t member = 0;
  bool owner = false;
  bool debug = false;
  std::uint32_t grace_seconds = 0;
};

template <class Stream>
bool serialize(Stream& stream, Seating& seating) {
  return stream.varint(seating.member) && stream.flag(seating.owner) &&
         stream.flag(seating.debug) && stream.varint(seating.grace_seconds);
}

// Answers a spectator's Play when all the players' seats are taken.
struct NoSeat {};

template <class Stream>
bool serialize(Stream& /*stream*/, NoSeat& /*refusal*/) {
  return true;
}

// A line of the kill feed.
struct Kill {
  Badge victim;
  Badge killer;
  SnakeKey killer_key = 0;
};

template <class Stream>
bool serialize(Stream& stream, Kill& kill) {
  return serialize(stream, kill.victim) && serialize(stream, kill.killer) &&
         serialize_key(stream, kill.killer_key);
}

// Someone, and so many others, have joined or left.
struct Passage {
  bool joined = false;
  Badge first;
  std::uint32_t others = 0;
};

template <class Stream>
bool serialize(Stream& stream, Passage& passage) {
  return stream.flag(passage.joined) && serialize(stream, passage.first) &&
         stream.varint(passage.others, UINT32_MAX, 0);
}

struct Member {
  std::uint32_t id = 0;
  Badge badge;
  bool owner = false;
  bool watching = false;
  std::int32_t kills = 0;  // in this round, or the last

  friend bool operator==(const Member&, const Member&) = default;
};

template <class Stream>
bool serialize(Stream& stream, Member& member) {
  return stream.varint(member.id) && serialize(stream, member.badge) && stream.flag(member.owner) &&
         stream.flag(member.watching) && stream.varint(member.kills, INT32_MAX, 1);
}

enum class RoundPhase : std::uint8_t { kFreePlay, kRunning, kPodium };

inline constexpr std::uint32_t kMaxPartyMembers = 128;
inline constexpr std::uint32_t kPodiumPlaces = 3;

// The people of a private room, best first, and their round. It is sent when it changes.
struct Party {
  std::vector<Member> members;
  RoundPhase phase = RoundPhase::kFreePlay;
  std::uint32_t end_tick = 0;  // of the phase
  std::vector<Member> podium;

  friend bool operator==(const Party&, const Party&) = default;
};

template <class Stream>
bool serialize(Stream& stream, Party& party) {
  return serialize_list(stream, party.members, kMaxPartyMembers) &&
         stream.varint(party.phase, static_cast<std::uint32_t>(RoundPhase::kPodium), 0) &&
         stream.bits(party.end_tick, 32) && serialize_list(stream, party.podium, kPodiumPlaces);
}

}  // namespace coil::protocol
