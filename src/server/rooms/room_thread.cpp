#include "server/rooms/room_thread.hpp"

#include <pthread.h>

namespace coil::server {

RoomThread::RoomThread(const protocol::RoomOptions& options, std::uint64_t seed)
    : room_(options, seed), schedule_(options.rules.tick_rate), thread_([this] { run(); }) {}

bool RoomThread::post(Job job) {
  const std::lock_guard lock(mutex_);
  if (stopping_) return false;
  jobs_.push_back(std::move(job));
  wake_.notify_one();
  return true;
}

void RoomThread::stop() {
  {
    const std::lock_guard lock(mutex_);
    if (std::exchange(stopping_, true)) return;
    jobs_.emplace_back(&HostedRoom::stop);
    wake_.notify_one();
  }
  thread_.join();
}

void RoomThread::run() {
  pthread_setname_np(pthread_self(), "coil-room");
  std::vector<Job> jobs;
  bool stopping = false;
  while (!stopping || !room_.idle()) {
    {
      std::unique_lock lock(mutex_);
      const auto has_jobs = [this] { return !jobs_.empty(); };
      if (room_.idle()) {
        wake_.wait(lock, has_jobs);
      } else {
        wake_.wait_until(lock, schedule_.due(), has_jobs);
      }
      jobs.swap(jobs_);
      stopping = stopping_;
    }
    for (const Job& job : jobs) {
      job(room_);
    }
    jobs.clear();

    const Clock::time_point now = Clock::now();
    if (!room_.idle() && schedule_.take(now)) room_.step(now);
  }
}

}  // namespace coil::server
