// Where the orbs of one chunk are, packed so that a few vector instructions test many.
#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "arena/orb.hpp"

namespace coil::arena {

class alignas(64) OrbPlaces {
 public:
  std::uint32_t count = 0;

  void put(std::uint32_t slot, const Orb& orb) {
    blocks_[slot / kSlotsInBlock].x[slot % kSlotsInBlock] = orb.x;
    blocks_[slot / kSlotsInBlock].y[slot % kSlotsInBlock] = orb.y;
  }

  // Calls visit(slot, place) for each orb in `box`, and perhaps for some just outside it.
  template <class Visit>
  void visit(engine::Chunk chunk, const engine::Box& box, Visit&& visit) const {
    const engine::Point corner = chunk.corner();
    const Steps columns(box.low.x - corner.x, box.high.x - corner.x);
    const Steps rows(box.low.y - corner.y, box.high.y - corner.y);
    for (std::uint32_t first = 0; first < count; first += kSlotsInBlock) {
      const Block& block = blocks_[first / kSlotsInBlock];
      for (std::uint32_t hits = block.within(columns, rows); hits != 0; hits &= hits - 1) {
        const int i = std::countr_zero(hits);
        if (first + i >= count) return;
        visit(static_cast<int>(first) + i, Orb{block.x[i], block.y[i]}.place(chunk));
      }
    }
  }

 private:
  static constexpr std::uint32_t kSlotsInBlock = 16;

  // The steps of the lattice between two offsets from the chunk's corner.
  struct Steps {
    Steps(std::int32_t low, std::int32_t high)
        : first(orb_step_at(low)), more(static_cast<std::uint8_t>(orb_step_at(high) - first)) {}

    std::uint8_t first;
    std::uint8_t more;
  };

  // The slots past the last orb hold stale places.
  struct Block {
    using Lanes [[gnu::vector_size(kSlotsInBlock)]] = std::uint8_t;

    // A bit for each slot.
    std::uint32_t within(Steps columns, Steps rows) const {
      constexpr Lanes kBits{1, 2, 4, 8, 16, 32, 64, 128, 1, 2, 4, 8, 16, 32, 64, 128};
      const auto inside = (x - columns.first <= columns.more) & (y - rows.first <= rows.more);
      const auto halves =
          std::bit_cast<std::array<std::uint64_t, 2>>(std::bit_cast<Lanes>(inside) & kBits);
      // The product's top byte is the sum of the eight bytes.
      constexpr std::uint64_t kOnes = 0x0101010101010101;
      return (halves[0] * kOnes >> 56) | (halves[1] * kOnes >> 56) << 8;
    }

    Lanes x{};
    Lanes y{};
  };

  std::array<Block, kMaxOrbsInChunk / kSlotsInBlock> blocks_;
};

}  // namespace coil::arena
