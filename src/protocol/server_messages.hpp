// All that the server may say: the world's messages, the social ones, and these about the player
// and its link.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "arena/cause.hpp"
#include "protocol/social_messages.hpp"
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

struct Leader {
  SnakeKey key = 0;
  match::Badge badge;
  std::int32_t mass = 0;
  std::int32_t kills = 0;
  std::int32_t ratio = 0;  // Tally::hundredths(); 0 for a bot
};

template <class Stream>
bool serialize(Stream& stream, Leader& leader) {
  return serialize_key(stream, leader.key) && serialize(stream, leader.badge) &&
         stream.varint(leader.mass, arena::kMaxMass, 8) &&
         stream.varint(leader.kills, INT32_MAX, 1) && stream.varint(leader.ratio, INT32_MAX);
}

inline constexpr std::uint32_t kLeaders = 10;
inline constexpr int kMinimapCells = 32;

struct Standings {
  std::vector<Leader> top;
  std::uint32_t snakes = 0;
  std::uint32_t people = 0;
  // The border's box, top row first. Bit x of a row says that a body is in that cell.
  std::array<std::uint32_t, kMinimapCells> minimap{};
};

// A row that differs little from the one above, as in an empty field or a full one, is sent as the
// columns that differ.
template <class Stream>
bool serialize_row(Stream& stream, std::uint32_t& row, std::uint32_t above) {
  constexpr int kMany = 6;
  std::uint32_t unsent = row ^ above;
  int count = std::min(std::popcount(unsent), kMany);
  if (!stream.varint(count, kMany, 1)) return false;
  if (count == kMany) return stream.bits(row, kMinimapCells);
  for (; count > 0; --count, unsent &= unsent - 1) {
    int column = std::countr_zero(unsent);
    if (!stream.bits(column, 5)) return false;
    above ^= 1U << column;
  }
  if constexpr (Stream::kReads) row = above;
  return true;
}

template <class Stream>
bool serialize(Stream& stream, Standings& standings) {
  std::uint32_t above = 0;
  for (std::uint32_t& row : standings.minimap) {
    if (!serialize_row(stream, row, above)) return false;
    above = row;
  }
  return serialize_list(stream, standings.top, kLeaders) && stream.varint(standings.snakes) &&
         stream.varint(standings.people);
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

using ServerPacket =
    engine::PacketFormat<5, FreshView, NewRules, Tick, BorderMove, Window, Orbs, OrbGone,
                         SnakeEnters, SnakeLeaves, Camera, Checksum, DeathNotice, Standings, Rank,
                         Echo, Pause, Seating, NoSeat, Kill, JoinLeaveNotice, Party, Dismissal,
                         PropsUpdate>;

}  // namespace coil::protocol
