// Waits for a signal to stop, and ends the process if the stop then takes too long.
#pragma once

#include <csignal>
#include <future>
#include <thread>

#include "server/base/clock.hpp"

namespace coil::server {

// SIGINT, SIGTERM and SIGHUP. Make it before any other thread starts, so that all of them inherit
// its signal mask. Unless it is destroyed within `timeout` of a signal, the process exits with 1.
class StopSignals {
 public:
  explicit StopSignals(Clock::duration timeout);
  ~StopSignals();

  // Returns the signal's number. Call it once.
  int wait() { return received_.get_future().get(); }

 private:
  void watch(Clock::duration timeout);

  sigset_t signals_{};
  std::promise<int> received_;
  std::promise<void> stopped_;
  std::future<void> has_stopped_ = stopped_.get_future();
  std::jthread thread_;
};

}  // namespace coil::server
