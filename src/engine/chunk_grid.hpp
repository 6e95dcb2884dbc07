// Answers "what is near", for small things that all move on every tick.
#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "engine/chunks.hpp"

namespace coil::engine {

// An item has a `box`. It is listed once, in the chunk of its centre, and searches widen by the
// largest item's reach: that makes refilling the grid one write an item.
template <class Item>
class ChunkGrid {
 public:
  ChunkGrid(const Box& bounds, std::size_t capacity) : newest_(ChunkRange::over(bounds)) {
    nodes_.reserve(capacity);
  }

  void clear() {
    std::ranges::fill(newest_.values(), kNone);
    nodes_.clear();
    reach_ = 0;
  }

  // An item outside the bounds is still found.
  void insert(const Item& item) {
    std::uint32_t& newest = newest_[newest_.range().clamp(Chunk::at(item.box.centre()))];
    nodes_.push_back({item, newest});
    newest = static_cast<std::uint32_t>(nodes_.size());
    reach_ = std::max(reach_, item.box.reach());
  }

  // Calls `visit` once for each item whose box touches `box`.
  template <class Visit>
  void visit(const Box& box, Visit&& visit) const {
    newest_.range().clamp(ChunkRange::over(box.grown(reach_))).each([&](Chunk chunk) {
      for (std::uint32_t at = newest_[chunk]; at != kNone; at = nodes_[at - 1].older) {
        if (nodes_[at - 1].item.box.touches(box)) visit(nodes_[at - 1].item);
      }
    });
  }

  template <class Visit>
  void each(Visit&& visit) const {
    for (const Node& node : nodes_) {
      visit(node.item);
    }
  }

 private:
  static constexpr std::uint32_t kNone = 0;  // links count from 1

  struct Node {
    Item item;
    std::uint32_t older;
  };

  ChunkMap<std::uint32_t> newest_;
  std::vector<Node> nodes_;
  std::int32_t reach_ = 0;
};

}  // namespace coil::engine
