// All that the server may say: the messages of the other headers here, and these about the player
// and its link.
#pragma once

#include <cstdint>
#include <optional>

#include "arena/cause.hpp"
#include "protocol/overview.hpp"
#include "protocol/party.hpp"
#include "protocol/round_messages.hpp"
#include "protocol/social_messages.hpp"
#include "protocol/standings.hpp"
#include "protocol/world_messages.hpp"

namespace coil::protocol {

// The player's own death.
struct DeathNotice {
  arena::Cause cause = arena::Cause::kBorder;
  std::optional<match::Badge> killer;
  std::int32_t mass = 0;
  std::int32_t kills = 0;
  std::uint32_t seconds = 0;
  std::uint32_t killer_member = 0;  // if the killer is a person
};

template <class Stream>
bool serialize(Stream& stream, DeathNotice& death_notice) {
  return stream.varint(death_notice.cause, arena::kCauseCount - 1) &&
         serialize_optional(stream, death_notice.killer) &&
         stream.varint(death_notice.mass, arena::kMaxMass) &&
         stream.varint(death_notice.kills, INT32_MAX) && stream.varint(death_notice.seconds) &&
         stream.varint(death_notice.killer_member);
}

// The place of the player's own snake, from 1; 0 without one.
struct Rank {
  std::uint32_t place = 0;
  std::int32_t kills = 0;
  std::int32_t ratio = 0;
};

template <class Stream>
bool serialize(Stream& stream, Rank& rank) {
  return stream.varint(rank.place) && stream.varint(rank.kills, INT32_MAX, 0) &&
         stream.varint(rank.ratio, INT32_MAX, 0);
}

// How many ticks before their time inputs arrived: 0 is just in time, and less is late.
struct Earliness {
  static constexpr std::int32_t kLimit = 1000;

  std::int32_t least = 0;
  std::int32_t most = 0;
};

template <class Stream>
bool serialize(Stream& stream, Earliness& early) {
  return stream.signed_varint(early.least, Earliness::kLimit, 1) &&
         stream.signed_varint(early.most, Earliness::kLimit, 1);
}

// Answers a Heartbeat, and reports on the inputs since the one before.
struct Echo {
  std::uint16_t stamp_ms = 0;
  std::optional<Earliness> earliness;
};

template <class Stream>
bool serialize(Stream& stream, Echo& echo) {
  return stream.bits(echo.stamp_ms, 16) && serialize_optional(stream, echo.earliness);
}

// The client is too far behind, and gets no more ticks. Having read this it has caught up, and
// asks for a fresh view.
struct Pause {};

template <class Stream>
bool serialize(Stream& /*stream*/, Pause& /*pause*/) {
  return true;
}

// The most frequent come first.
using ServerPacket =
    engine::PacketFormat<engine::kShortTagsFirst, Tick, OrbEvents, Orbs, Echo, Checksum,
                         SnakeEnters, SnakeLeaves, Window, StandingsUpdate, Rank, Kill, PropsUpdate,
                         BorderMove, Camera, FreshView, NewRules, DeathNotice, Pause, Seating,
                         NoSeat, JoinLeaveNotice, PowerTaken, RoundState, Scores, OwnScore,
                         SeriesScores, TeamMap, RoomInfo, PartyUpdate, Overview, Dismissal>;

}  // namespace coil::protocol
