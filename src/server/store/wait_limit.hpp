// The timeout that all connections to one database share. It is thread-safe.
#pragma once

#include <atomic>

#include "server/base/clock.hpp"

namespace coil::server {

class WaitLimit {
 public:
  // Call this when the server stops. Each call then times out after 3 seconds. Once one call has
  // failed, all others time out at once.
  void shorten() { stopping_ = true; }
  void note_failure() {
    if (stopping_) given_up_ = true;
  }

  // Whether a call that began at `start`, and whose normal limit is `timeout`, must end now.
  bool expired(Clock::time_point start, Clock::duration timeout) {
    const Clock::duration waited = Clock::now() - start;
    if (waited > std::chrono::seconds(3)) note_failure();
    return given_up_ || waited > timeout;
  }

 private:
  std::atomic<bool> stopping_ = false;
  std::atomic<bool> given_up_ = false;
};

}  // namespace coil::server
