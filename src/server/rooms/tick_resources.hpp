// What a room thread lends to each of its rooms in turn, for one tick.
#pragma once

#include <vector>

#include "net/transfer.hpp"
#include "server/base/thread_workers.hpp"

namespace coil::server {

struct TickResources {
  // A smaller room takes under a fifth of a core, and would gain less than waking threads costs.
  static constexpr std::size_t kMinSizeForThreads = 1000;

  explicit TickResources(int threads) : workers(threads), batchers(workers.count()) {}

  // For a room of this many snakes or links. Null if it stays on this thread.
  engine::Workers* workers_for(std::size_t size) {
    return size >= kMinSizeForThreads && workers.count() > 1 ? &workers : nullptr;
  }

  ThreadWorkers workers;
  std::vector<net::TransferBatcher> batchers;  // by worker
  std::vector<net::Transfer> reads;
  std::vector<std::uint8_t> read_buffer;
};

}  // namespace coil::server
