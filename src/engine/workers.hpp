// Spreads a loop over several threads. The engine starts none itself: a host lends them.
#pragma once

#include <algorithm>
#include <cstddef>
#include <functional>
#include <vector>

namespace coil::engine {

class Workers {
 public:
  using Task = std::function<void(std::size_t index, int worker)>;

  virtual ~Workers() = default;

  virtual int count() const = 0;
  // Calls `task` for each index below `tasks`, in any order, and returns when all are done.
  // `worker` is below count(), and differs between calls that run at the same time.
  virtual void run(std::size_t tasks, const Task& task) = 0;
};

inline constexpr std::size_t kRowsInBatch = 64;
// Data that two threads write must be this far apart, or each write takes it from the other's
// cache.
inline constexpr std::size_t kCacheLineBytes = 64;

// A run of rows. The runs are the same for any number of threads.
struct Batch {
  std::size_t index;
  std::size_t first;
  std::size_t end;
  int worker;
};

constexpr std::size_t batches_in(std::size_t rows) {
  return (rows + kRowsInBatch - 1) / kRowsInBatch;
}

// With null `workers`, it all runs on this thread.
template <class Work>
void for_each_batch(Workers* workers, std::size_t rows, const Work& work) {
  const auto task = [&](std::size_t index, int worker) {
    const std::size_t first = index * kRowsInBatch;
    work(Batch{index, first, std::min(first + kRowsInBatch, rows), worker});
  };
  // By reference, so that the std::function allocates nothing.
  if (workers != nullptr) return workers->run(batches_in(rows), std::cref(task));
  for (std::size_t index = 0; index < batches_in(rows); ++index) {
    task(index, 0);
  }
}

// What a loop over rows has found, in the order of the rows, whichever threads found it.
template <class Item>
class Findings {
 public:
  Findings() = default;
  // Takes the memory for that many rows at once.
  Findings(std::size_t rows, std::size_t items_in_batch) : lists_(batches_in(rows)) {
    for (List& list : lists_) {
      list.items.reserve(items_in_batch);
    }
  }

  // Replaces the items. It calls find(batch, items) for each batch, which appends to `items`.
  template <class Find>
  void collect_batches(Workers* workers, std::size_t rows, const Find& find) {
    begin(rows);
    for_each_batch(workers, rows, [&](const Batch& batch) { find(batch, items_for(batch)); });
  }

  // For a loop that finds several kinds of thing: begin() before it, and items_for() once a batch.
  void begin(std::size_t rows) {
    used_ = batches_in(rows);
    if (lists_.size() < used_) lists_.resize(used_);
  }
  std::vector<Item>& items_for(const Batch& batch) {
    lists_[batch.index].items.clear();
    return lists_[batch.index].items;
  }

  // As collect_batches(), with find(row, items) for each row.
  template <class Find>
  void collect(Workers* workers, std::size_t rows, const Find& find) {
    collect_batches(workers, rows, [&](const Batch& batch, std::vector<Item>& items) {
      for (std::size_t row = batch.first; row < batch.end; ++row) {
        find(row, items);
      }
    });
  }

  template <class Visit>
  void each(Visit&& visit) const {
    for (std::size_t index = 0; index < used_; ++index) {
      for (const Item& item : lists_[index].items) {
        visit(item);
      }
    }
  }

 private:
  struct alignas(kCacheLineBytes) List {
    std::vector<Item> items;
  };

  std::vector<List> lists_;
  std::size_t used_ = 0;
};

}  // namespace coil::engine
