// Writes text to a file descriptor from its own thread, so that a reader who stalls blocks nobody.
#pragma once

#include <cstdint>
#include <memory>
#include <string>

#include "server/base/clock.hpp"

namespace coil::server {

// Any thread may call it. A write to a full pipe cannot be cancelled, so the thread is never
// joined: it runs until the process ends.
class LineWriter {
 public:
  static constexpr std::size_t kMaxWaitingBytes = 1024 * 1024;

  explicit LineWriter(int descriptor);

  // Never waits. The line is dropped if too much is waiting, and a later line says how many were.
  void write(std::string line);
  // Waits until all lines are written, or for `timeout`.
  void flush(Clock::duration timeout);
  // Counts the lines that did not fit in the queue, or whose write failed.
  std::uint64_t dropped_lines() const;

 private:
  struct Queue;
  std::shared_ptr<Queue> queue_;
};

}  // namespace coil::server
