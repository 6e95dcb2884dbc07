// The thread that owns a room. It sleeps until the next tick is due or a job is posted.
#pragma once

#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

#include "server/rooms/hosted_room.hpp"
#include "server/rooms/tick_schedule.hpp"

namespace coil::server {

class RoomThread {
 public:
  using Job = std::function<void(HostedRoom&)>;

  RoomThread(const protocol::RoomOptions& options, std::uint64_t seed);
  ~RoomThread() { stop(); }

  // The only way in for other threads. A job that is accepted is run; after stop() none is.
  // Each job stands for an open connection, so the connection limit bounds the queue.
  bool post(Job job);
  // Tells the players, and returns when their sockets have closed.
  void stop();

 private:
  void run();

  HostedRoom room_;
  TickSchedule schedule_;
  std::mutex mutex_;
  std::condition_variable wake_;
  std::vector<Job> jobs_;
  bool stopping_ = false;
  std::thread thread_;
};

}  // namespace coil::server
