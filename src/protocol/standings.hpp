// The leaderboard and the minimap, which are sent as their difference from the last ones.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "protocol/world_messages.hpp"

namespace coil::protocol {

inline constexpr std::uint32_t kLeaders = 10;
inline constexpr int kMinimapCells = 32;

// The column or the row of the minimap for a coordinate, on a field that reaches `half` each way.
inline int minimap_cell(std::int32_t coordinate, std::int32_t half) {
  const std::int64_t scaled = std::int64_t{coordinate + half} * kMinimapCells / (2 * half);
  return std::clamp(static_cast<int>(scaled), 0, kMinimapCells - 1);
}

struct Leader {
  SnakeKey key = 0;
  match::Badge badge;
  std::int32_t mass = 0;
  std::int32_t kills = 0;
  std::int32_t ratio = 0;  // Tally::hundredths(); 0 for a bot

  friend bool operator==(const Leader&, const Leader&) = default;
};

struct Standings {
  std::vector<Leader> top;
  std::uint32_t snakes = 0;
  std::uint32_t people = 0;
  // The border's box, top row first. Bit x of a row says that a body is in that cell.
  std::array<std::uint32_t, kMinimapCells> minimap{};

  friend bool operator==(const Standings&, const Standings&) = default;
};

struct LeaderUpdate {
  // The row of the last standings that is the same in all but mass.
  std::optional<std::uint32_t> former_row;
  std::int32_t growth = 0;
  Leader leader;  // if there is no such row
};

template <class Stream>
bool serialize(Stream& stream, LeaderUpdate& update) {
  if (!engine::serialize_optional(stream, update.former_row, kLeaders - 1)) return false;
  if (update.former_row) return stream.signed_varint(update.growth, arena::kMaxMass);
  Leader& leader = update.leader;
  return serialize_key(stream, leader.key) && serialize(stream, leader.badge) &&
         stream.varint(leader.mass, arena::kMaxMass, 8) &&
         stream.varint(leader.kills, INT32_MAX, 1) && stream.varint(leader.ratio, INT32_MAX);
}

struct StandingsUpdate {
  bool from_nothing = false;  // it applies to empty standings, and not to the last ones
  std::vector<LeaderUpdate> top;
  std::uint32_t snakes = 0;
  std::uint32_t people = 0;
  // For each cell of the minimap that flips, row by row: how many before it do not.
  std::vector<std::uint16_t> minimap_gaps;
};

template <class Stream>
bool serialize(Stream& stream, StandingsUpdate& update) {
  constexpr std::uint32_t kCells = kMinimapCells * kMinimapCells;
  const auto gap = [&](std::uint16_t& cells) { return stream.varint(cells, kCells - 1, 1); };
  return stream.flag(update.from_nothing) && engine::serialize_list(stream, update.top, kLeaders) &&
         stream.varint(update.snakes) && stream.varint(update.people) &&
         stream.length(update.minimap_gaps, kCells) &&
         std::ranges::all_of(update.minimap_gaps, gap);
}

// `from` is null for a viewer who has no standings. `update` is reused, so as to keep its memory.
void find_update(const Standings* from, const Standings& to, StandingsUpdate& update);
// Nothing if the update does not fit.
std::optional<Standings> updated(const Standings& last, const StandingsUpdate& update);

}  // namespace coil::protocol
