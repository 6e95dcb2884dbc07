// A job that its own thread does again and again, for as long as this exists.
#pragma once

#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>

#include "server/base/clock.hpp"

namespace coil::server {

class Periodic {
 public:
  // The first time is at once. What the job throws is logged, and it is tried again in its turn.
  Periodic(const char* thread_name, Clock::duration pause, std::function<void()> job);

  // From any thread: the next time is at once.
  void wake();

 private:
  std::mutex mutex_;
  std::condition_variable_any alarm_;
  bool woken_ = false;
  std::jthread thread_;
};

}  // namespace coil::server
