#include "server/base/periodic.hpp"

#include <pthread.h>

#include "server/base/log.hpp"

namespace coil::server {

Periodic::Periodic(const char* thread_name, Clock::duration pause, std::function<void()> job)
    : thread_([=, this, job = std::move(job)](const std::stop_token& stop) {
        pthread_setname_np(pthread_self(), thread_name);
        RareWarning failure;
        do {
          try {
            job();
          } catch (const std::exception& error) {
            failure.log(error.what());
          }
          std::unique_lock lock(mutex_);
          wake_up_.wait_for(lock, stop, pause, [this] { return woken_; });
          woken_ = false;
        } while (!stop.stop_requested());
      }) {}

void Periodic::wake() {
  const std::lock_guard lock(mutex_);
  woken_ = true;
  wake_up_.notify_one();
}

}  // namespace coil::server
