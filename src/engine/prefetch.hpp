// Asks for memory ahead of its use. A large world does not fit the cache, and a system that visits
// it entity by entity would otherwise wait for one miss after another.
#pragma once

#include <algorithm>
#include <cstddef>
#include <span>

namespace coil::engine {

// How many entities ahead a loop should ask: enough to cover a miss to main memory.
inline constexpr std::size_t kPrefetchAhead = 6;

// The first few cache lines. The processor's own prefetcher takes over on a longer run.
template <std::size_t kLines = 8, class T, std::size_t kExtent>
void prefetch(std::span<T, kExtent> values) {
  constexpr std::size_t kLineBytes = 64;
  const auto bytes = std::as_bytes(values);
  for (std::size_t at = 0; at < std::min(bytes.size(), kLines * kLineBytes); at += kLineBytes) {
    __builtin_prefetch(&bytes[at]);
    // Or GCC finds that a function which only prefetches has no effect, and drops the calls to it.
    asm volatile("");
  }
}

}  // namespace coil::engine
