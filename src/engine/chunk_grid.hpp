// Answers "what is near", for small things that all move on every tick.
#pragma once

#include <algorithm>
#include <cstdint>
#include <numeric>
#include <span>
#include <vector>

#include "engine/chunks.hpp"
#include "engine/prefetch.hpp"

namespace coil::engine {

// An item has a `box`. It is listed once, in the chunk of its centre, and searches widen by the
// largest item's reach. The items are sorted by chunk, so a search reads one run of memory for each
// row of chunks.
template <class Item>
class ChunkGrid {
 public:
  ChunkGrid(const Box& bounds, std::size_t capacity)
      : range_(ChunkRange::over(bounds)), starts_(range_.size() + 1) {
    unsorted_.reserve(capacity);
    offsets_.reserve(capacity);
    sorted_.reserve(capacity);
  }

  // Replaces the items by those that `fill` passes to the function that it is given. An item
  // outside the bounds is still found.
  template <class Fill>
  void refill(Fill&& fill) {
    std::ranges::fill(starts_, 0);
    unsorted_.clear();
    offsets_.clear();
    std::int32_t reach = 0;
    fill([&](const Item& item) {
      const std::uint32_t offset = range_.offset(range_.clamp(Chunk::at(item.box.centre())));
      ++starts_[offset];
      unsorted_.push_back(item);
      offsets_.push_back(offset);
      reach = std::max(reach, item.box.reach());
    });
    reach_ = reach;

    // Each count becomes its chunk's end, and then moves down to the start as the chunk is filled.
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    sorted_.resize(unsorted_.size());
    for (std::size_t i = 0; i < unsorted_.size(); ++i) {
      sorted_[--starts_[offsets_[i]]] = unsorted_[i];
    }
  }

  // Calls `visit` once for each item whose box touches `box`.
  template <class Visit>
  void visit(const Box& box, Visit&& visit) const {
    each_run(box, [&](std::span<const Item> run) {
      for (const Item& item : run) {
        if (item.box.touches(box)) visit(item);
      }
    });
  }

  // As visit(), for a search that finds many of the items that it tests, where a branch for each
  // would be mispredicted. `found` is working space.
  std::span<const Item* const> find_all(const Box& box, std::vector<const Item*>& found) const {
    std::size_t count = 0;
    each_run(box, [&](std::span<const Item> run) {
      if (found.size() < count + run.size()) found.resize(2 * (count + run.size()));
      for (const Item& item : run) {
        found[count] = &item;
        count += item.box.touches(box) ? 1 : 0;
      }
    });
    return {found.data(), count};
  }

  // Starts loading what a visit will soon read.
  void prefetch(const Box& box) const {
    each_run(box, [](std::span<const Item> run) { engine::prefetch(run); });
  }

  // In the order in which they were given.
  std::span<const Item> items() const { return unsorted_; }

 private:
  template <class Use>
  void each_run(const Box& box, Use&& use) const {
    const ChunkRange near = range_.clamp(ChunkRange::over(box.grown(reach_)));
    for (std::int32_t row = near.low.row; row <= near.high.row; ++row) {
      const std::uint32_t first = range_.offset({near.low.column, row});
      use(std::span(sorted_.data() + starts_[first],
                    sorted_.data() + starts_[first + near.columns()]));
    }
  }

  ChunkRange range_;
  std::vector<std::uint32_t> starts_;  // of each chunk's items in sorted_, and then their end
  std::vector<Item> unsorted_;
  std::vector<std::uint32_t> offsets_;  // of each unsorted item's chunk
  std::vector<Item> sorted_;
  std::int32_t reach_ = 0;
};

}  // namespace coil::engine
