// Answers "where is there room": wide searches that pass over empty space in a few steps.
#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "engine/geometry.hpp"

namespace coil::engine {

// An item has a `box`. It sits in the leaf of its centre, and searches widen by the largest item's
// reach. The outer leaves have no outer edge, so an item outside the bounds is still found.
template <class Item>
class Quadtree {
 public:
  Quadtree(const Box& bounds, std::size_t capacity)
      : root_{0, bounds.centre(), bounds.reach()}, nodes_(1) {
    entries_.reserve(capacity);
    nodes_.reserve(capacity);
  }

  // Replaces the items by those that `fill` passes to the function that it is given.
  template <class Fill>
  void refill(Fill&& fill) {
    nodes_.assign(1, Node{});
    entries_.clear();
    reach_ = 0;
    fill([this](const Item& item) { insert(item); });
  }

  void insert(const Item& item) {
    const Point centre = item.box.centre();
    Cell cell = root_;
    while (true) {
      const Node& node = nodes_[cell.node];
      if (node.first_child == 0) {
        if (node.count < kLeafItems || cell.reach <= kSmallestReach) break;
        split(cell);
      }
      cell = child(cell, quarter_of(cell, centre));
    }
    entries_.push_back({item, kNone});
    link(cell.node, static_cast<std::uint32_t>(entries_.size() - 1));
    reach_ = std::max(reach_, item.box.reach());
  }

  // Calls `visit` once for each item whose box touches `box`.
  template <class Visit>
  void visit(const Box& box, Visit&& visit) const {
    descend(root_, box.grown(reach_), [&](const Item& item) {
      if (item.box.touches(box)) visit(item);
    });
  }

  // In the order of insertion. Inserting them again in this order builds the same tree.
  template <class Visit>
  void each_item(Visit&& visit) const {
    for (const Entry& entry : entries_) {
      visit(entry.item);
    }
  }

  Box bounds() const { return Box::around(root_.centre, root_.reach); }
  // Calls visit(whether it is split) for each cell, depth first, and row by row within a cell.
  template <class Visit>
  void each_cell(Visit&& visit, std::uint32_t node = 0) const {
    const std::uint32_t first_child = nodes_[node].first_child;
    visit(first_child != 0);
    for (unsigned quarter = 0; first_child != 0 && quarter < 4; ++quarter) {
      each_cell(visit, first_child + quarter);
    }
  }

 private:
  static constexpr std::uint32_t kNone = UINT32_MAX;
  static constexpr std::uint32_t kLeafItems = 16;
  static constexpr std::int32_t kSmallestReach = 128 * kSubunits;

  struct Entry {
    Item item;
    std::uint32_t next;
  };
  struct Node {
    std::uint32_t first_child = 0;  // of four; 0 in a leaf
    std::uint32_t first_entry = kNone;
    std::uint32_t count = 0;
  };
  // A node with its square, which is worked out on the way down instead of stored.
  struct Cell {
    std::uint32_t node;
    Point centre;
    std::int32_t reach;
  };

  static unsigned quarter_of(const Cell& cell, Point p) {
    return (p.x >= cell.centre.x ? 1U : 0U) | (p.y >= cell.centre.y ? 2U : 0U);
  }

  Cell child(const Cell& cell, unsigned quarter) const {
    const std::int32_t half = cell.reach / 2;
    return {nodes_[cell.node].first_child + quarter,
            {cell.centre.x + ((quarter & 1) != 0 ? half : -half),
             cell.centre.y + ((quarter & 2) != 0 ? half : -half)},
            half};
  }

  void link(std::uint32_t node, std::uint32_t entry) {
    entries_[entry].next = nodes_[node].first_entry;
    nodes_[node].first_entry = entry;
    ++nodes_[node].count;
  }

  void split(const Cell& cell) {
    const auto first_child = static_cast<std::uint32_t>(nodes_.size());
    nodes_.resize(first_child + 4);
    std::uint32_t entry = nodes_[cell.node].first_entry;
    nodes_[cell.node] = {.first_child = first_child};
    while (entry != kNone) {
      const std::uint32_t next = entries_[entry].next;
      link(first_child + quarter_of(cell, entries_[entry].item.box.centre()), entry);
      entry = next;
    }
  }

  template <class Visit>
  void descend(const Cell& cell, const Box& centres, const Visit& visit) const {
    const Node& node = nodes_[cell.node];
    if (node.first_child == 0) {
      for (std::uint32_t at = node.first_entry; at != kNone; at = entries_[at].next) {
        visit(entries_[at].item);
      }
      return;
    }
    const unsigned low = quarter_of(cell, centres.low);
    const unsigned high = quarter_of(cell, centres.high);
    for (unsigned quarter = 0; quarter < 4; ++quarter) {
      if ((quarter & low) == low && (quarter | high) == high) {
        descend(child(cell, quarter), centres, visit);
      }
    }
  }

  Cell root_;
  std::vector<Node> nodes_;
  std::vector<Entry> entries_;
  std::int32_t reach_ = 0;
};

}  // namespace coil::engine
