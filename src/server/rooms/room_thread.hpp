// A thread that owns some rooms. It sleeps until their next tick is due or a job is posted.
#pragma once

#include <atomic>
#include <condition_variable>
#include <functional>
#include <map>
#include <mutex>
#include <string>
#include <thread>
#include <vector>

#include "server/metrics/metrics.hpp"
#include "server/rooms/hosted_room.hpp"
#include "server/rooms/load_shedder.hpp"
#include "server/rooms/tick_schedule.hpp"

namespace coil::server {

class RoomThread {
 public:
  using HostedRooms = std::map<std::string, HostedRoom>;  // by code
  using Job = std::function<void(HostedRooms&)>;

  // A large room may use up to `cores` threads for its tick.
  RoomThread(int tick_rate, int cores, Metrics& metrics);
  ~RoomThread();

  // Other threads reach the rooms only through this. It returns false after stop(), and otherwise
  // the job will run.
  // Each job stands for an open connection or a room, so their limits bound the queue.
  bool post(Job job);
  // Tells the players that the server is stopping. The thread ends when their sockets have closed.
  void stop();
  void join();

  // See LoadShedder.
  bool busy() const { return busy_; }
  bool overloaded() const { return overloaded_; }

 private:
  void run();
  bool idle() const;
  void tick(Clock::time_point now);
  void publish_load();
  void publish_occupancy();

  HostedRooms rooms_;
  int tick_rate_;
  TickSchedule schedule_;
  LoadShedder shedder_;
  TickResources resources_;
  Stopwatch stopwatch_;
  Metrics& metrics_;
  Occupancy occupancy_;
  std::atomic<bool> busy_ = false;
  std::atomic<bool> overloaded_ = false;

  std::mutex mutex_;
  std::condition_variable wake_;
  std::vector<Job> jobs_;
  bool stopping_ = false;
  std::thread thread_;
};

}  // namespace coil::server
