// A whole world as bits, between two ticks. A world that is read goes on exactly as the one that
// was written.
#pragma once

#include <cstdint>
#include <optional>

#include "arena/world.hpp"
#include "engine/bit_stream.hpp"

namespace coil::arena {

// The limits of what a reader accepts, far above what a game reaches.
inline constexpr std::uint32_t kMaxSnapshotCapacity = 1 << 14;
inline constexpr std::uint32_t kMaxKills = 1 << 30;

void write_world(engine::BitWriter& out, const World& world);

// Gives nothing for bits that are cut short, or that the systems could not safely run on.
std::optional<World> read_world(engine::BitReader& in);

// Of everything that write_world() writes.
std::uint64_t hash_of(const World& world);

}  // namespace coil::arena
