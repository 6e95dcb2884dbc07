#include "server/rooms/room_thread.hpp"

#include <algorithm>

#include <pthread.h>

#include "server/base/log.hpp"

namespace coil::server {

RoomThread::RoomThread(int tick_rate, int cores, Metrics& metrics)
    : tick_rate_(tick_rate),
      schedule_(tick_rate),
      shedder_(tick_rate),
      resources_(cores),
      metrics_(metrics),
      thread_([this] { run(); }) {}

RoomThread::~RoomThread() {
  stop();
  join();
}

bool RoomThread::post(Job job) {
  const std::lock_guard lock(mutex_);
  if (stopping_) return false;
  jobs_.push_back(std::move(job));
  wake_.notify_one();
  return true;
}

void RoomThread::stop() {
  const std::lock_guard lock(mutex_);
  if (std::exchange(stopping_, true)) return;
  jobs_.emplace_back([](HostedRooms& rooms) {
    for (auto& [code, room] : rooms) {
      room.stop();
    }
  });
  wake_.notify_one();
}

void RoomThread::join() {
  if (thread_.joinable()) thread_.join();
}

void RoomThread::run() {
  pthread_setname_np(pthread_self(), "coil-room");
  std::vector<Job> jobs;
  bool stopping = false;
  while (!stopping || !idle()) {
    {
      std::unique_lock lock(mutex_);
      const auto has_jobs = [this] { return !jobs_.empty(); };
      if (idle()) {
        shedder_ = LoadShedder(tick_rate_);
        publish_load();
        publish_occupancy();
        wake_.wait(lock, has_jobs);
      } else {
        wake_.wait_until(lock, schedule_.due(), has_jobs);
      }
      jobs.swap(jobs_);
      stopping = stopping_;
    }
    for (const Job& job : jobs) {
      job(rooms_);
    }
    jobs.clear();

    const Clock::time_point now = Clock::now();
    if (!idle() && schedule_.take(now)) tick(now);
    std::erase_if(rooms_,
                  [](const auto& entry) { return entry.second.unlisted && entry.second.idle(); });
  }
}

bool RoomThread::idle() const {
  return std::ranges::all_of(rooms_, [](const auto& entry) { return entry.second.idle(); });
}

void RoomThread::tick(Clock::time_point now) {
  stopwatch_.reset();
  for (auto& [code, room] : rooms_) {
    if (room.idle()) continue;
    room.step(now, shedder_, resources_);
    stopwatch_.add(room.stopwatch());
    metrics_.count_traffic(room.counters());
  }
  const Clock::duration work = Clock::now() - now;
  metrics_.count_tick(work, stopwatch_);
  shedder_.count_tick({work, stopwatch_.spent_on("sending"), stopwatch_.spent_on("bots")});
  publish_load();
  publish_occupancy();
}

void RoomThread::publish_load() {
  const bool was_busy = busy_.exchange(shedder_.busy());
  const bool was_overloaded = overloaded_.exchange(shedder_.overloaded());
  if (overloaded_ && !was_overloaded) {
    log_warning("A room thread is overloaded, and takes no new players.");
  } else if (busy_ && !was_busy) {
    log_warning("A room thread is busy. It sheds load, and takes no new private rooms.");
  } else if (was_busy && !busy_) {
    log_info("A room thread has recovered from its load.");
  } else if (was_overloaded && !overloaded_) {
    log_info("A room thread is still busy, but takes new players again.");
  }
}

void RoomThread::publish_occupancy() {
  Occupancy now{.rooms = static_cast<int>(rooms_.size()),
                .busy_threads = busy_ ? 1 : 0,
                .overloaded_threads = overloaded_ ? 1 : 0};
  for (const auto& [code, hosted] : rooms_) {
    if (hosted.idle()) continue;
    now.players += hosted.room().people();
    now.sockets += hosted.room().links();
    now.bots += static_cast<int>(hosted.room().world().bots.size());
  }
  metrics_.change_occupancy(std::exchange(occupancy_, now), now);
}

}  // namespace coil::server
