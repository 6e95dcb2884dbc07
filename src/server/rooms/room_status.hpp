// What a room's thread publishes for other threads: how full the room is, and when it has changed.
#pragma once

#include <atomic>
#include <cstdint>

namespace coil::server {

// It may count a seat twice for a moment, but never misses one. So a room is never sent more
// requests than it has seats, and never seems empty while a request is on its way.
class RoomStatus {
 public:
  // Call when a request for a seat is posted to the room.
  void begin_request() { ++requests_; }
  // Call when the room has handled the request, after update().
  void end_request() { --requests_; }
  void update(int seats, int people, int players) {
    people_ = people;
    seats_ = seats;
    players_ = players;
  }
  void count_change() { ++revision_; }

  // Spectators do not count.
  int players() const { return players_; }
  // Ghosts do not count. They take nobody's seat, but they do keep a room open.
  int taken() const {
    const int requests = requests_;
    return requests + people_;
  }
  bool empty() const { return requests_ == 0 && seats_ == 0; }
  // Starts at 0, and goes up whenever the room needs a new checkpoint.
  std::uint64_t revision() const { return revision_; }

 private:
  std::atomic<int> requests_ = 0;
  std::atomic<int> seats_ = 0;
  std::atomic<int> people_ = 0;
  std::atomic<int> players_ = 0;
  std::atomic<std::uint64_t> revision_ = 0;
};

}  // namespace coil::server
