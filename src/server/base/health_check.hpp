// Whether a recurring job works: it neither failed last time, nor hangs now.
#pragma once

#include <atomic>

#include "server/base/clock.hpp"

namespace coil::server {

// One thread runs it, and any may ask. Asking never waits.
class HealthCheck {
 public:
  static constexpr auto kHangsAfter = std::chrono::seconds(5);

  // What the job throws counts as a failure, and is passed on.
  template <class Job>
  void run(Job&& job) {
    deadline_ = Clock::now() + kHangsAfter;
    try {
      job();
    } catch (...) {
      finish(false);
      throw;
    }
    finish(true);
  }

  bool passes() const { return succeeded_ && Clock::now() < deadline_.load(); }

 private:
  void finish(bool succeeded) {
    succeeded_ = succeeded;
    deadline_ = Clock::time_point::max();
  }

  std::atomic<bool> succeeded_ = true;
  std::atomic<Clock::time_point> deadline_ = Clock::time_point::max();
};

}  // namespace coil::server
