// Runs a job repeatedly on its own thread, for as long as the object exists.
#pragma once

#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>

#include "server/base/clock.hpp"

namespace coil::server {

class Periodic {
 public:
  // The first run starts at once. If the job throws, that is logged, and it runs again after
  // `pause`.
  Periodic(const char* thread_name, Clock::duration pause, std::function<void()> job);

  // Starts the next run at once. Any thread may call it.
  void wake();

 private:
  std::mutex mutex_;
  std::condition_variable_any wake_up_;
  bool woken_ = false;
  std::jthread thread_;
};

}  // namespace coil::server
