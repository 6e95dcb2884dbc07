// Entity ids, and the pool that hands them out.
#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

namespace coil::engine {

// Alive at once in one pool. A viewer refuses an id past them.
inline constexpr std::uint32_t kMaxEntities = 1 << 18;

// An index is reused, but never with the same generation, so a stale id matches nothing.
struct Id {
  std::uint32_t index = 0;
  std::uint32_t generation = 0;  // 0 in the null id only

  explicit operator bool() const { return generation != 0; }
  friend bool operator==(Id, Id) = default;
};

class Entities {
 public:
  void reserve(std::size_t capacity) {
    generations_.reserve(capacity);
    free_.reserve(capacity);
  }

  // Indices stay below the greatest number of entities that were ever alive at once.
  Id create() {
    if (free_.empty()) {
      generations_.push_back(1);
      return {static_cast<std::uint32_t>(generations_.size() - 1), 1};
    }
    const std::uint32_t index = free_.back();
    free_.pop_back();
    return {index, generations_[index]};
  }

  void destroy(Id id) {
    if (!alive(id)) return;
    if (++generations_[id.index] == 0) generations_[id.index] = 1;
    free_.push_back(id.index);
  }

  bool alive(Id id) const {
    return id.index < generations_.size() && generations_[id.index] == id.generation;
  }

  // Each index that was ever handed out is now either alive or free.
  std::uint32_t index_count() const { return static_cast<std::uint32_t>(generations_.size()); }
  std::span<const std::uint32_t> free_indices() const { return free_; }

 private:
  // A pool that has been read hands out the same ids as the one that was written.
  template <class Stream>
  friend bool serialize(Stream& stream, Entities& pool) {
    const auto generation = [&](std::uint32_t& value) { return stream.varint(value) && value > 0; };
    const auto index = [&](std::uint32_t& value) {
      return stream.varint(value) && value < pool.generations_.size();
    };
    return stream.length(pool.generations_, kMaxEntities) &&
           std::ranges::all_of(pool.generations_, generation) &&
           stream.length(pool.free_, kMaxEntities) && std::ranges::all_of(pool.free_, index);
  }

  std::vector<std::uint32_t> generations_;
  std::vector<std::uint32_t> free_;
};

}  // namespace coil::engine
