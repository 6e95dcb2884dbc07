// One kind of component, packed densely for iteration and found by entity id in constant time.
#pragma once

#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "engine/entities.hpp"

namespace coil::engine {

// Two stores that get the same adds and removes hold their entities in the same rows.
template <class T>
class Components {
 public:
  void reserve(std::size_t capacity) {
    values_.reserve(capacity);
    ids_.reserve(capacity);
    rows_.reserve(capacity);
  }

  T& add(Id id, T value = {}) {
    if (id.index >= rows_.size()) rows_.resize(id.index + 1, kAbsent);
    rows_[id.index] = static_cast<std::uint32_t>(values_.size());
    ids_.push_back(id);
    return values_.emplace_back(std::move(value));
  }

  // The last row moves into the gap.
  void remove(Id id) {
    if (!has(id)) return;
    const std::uint32_t row = rows_[id.index];
    if (row + 1 != values_.size()) {
      values_[row] = std::move(values_.back());
      ids_[row] = ids_.back();
      rows_[ids_[row].index] = row;
    }
    rows_[id.index] = kAbsent;
    values_.pop_back();
    ids_.pop_back();
  }

  bool has(Id id) const { return has_index(id.index) && ids_[rows_[id.index]] == id; }
  // In any generation.
  bool has_index(std::uint32_t index) const {
    return index < rows_.size() && rows_[index] != kAbsent;
  }
  T* find(Id id) { return has(id) ? &(*this)[id] : nullptr; }
  const T* find(Id id) const { return has(id) ? &(*this)[id] : nullptr; }

  T& operator[](Id id) { return values_[rows_[id.index]]; }
  const T& operator[](Id id) const { return values_[rows_[id.index]]; }

  std::size_t size() const { return values_.size(); }
  std::span<const Id> ids() const { return ids_; }
  std::span<T> rows() { return values_; }
  std::span<const T> rows() const { return values_; }

 private:
  static constexpr std::uint32_t kAbsent = UINT32_MAX;

  std::vector<T> values_;
  std::vector<Id> ids_;
  std::vector<std::uint32_t> rows_;
};

}  // namespace coil::engine
