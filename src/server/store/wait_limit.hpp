// How long the connections of one database wait for it. Any thread may use it.
#pragma once

#include <atomic>

#include "server/base/clock.hpp"

namespace coil::server {

class WaitLimit {
 public:
  // For a server that is stopping. A call then gets 3 seconds, and once the database has failed
  // one call, no other waits for it.
  void shorten() { stopping_ = true; }
  void note_failure() {
    if (stopping_) given_up_ = true;
  }

  // Whether a call that began at `start`, and would normally get `usual`, must end now.
  bool passed(Clock::time_point start, Clock::duration usual) {
    const Clock::duration waited = Clock::now() - start;
    if (waited > std::chrono::seconds(3)) note_failure();
    return given_up_ || waited > usual;
  }

 private:
  std::atomic<bool> stopping_ = false;
  std::atomic<bool> given_up_ = false;
};

}  // namespace coil::server
