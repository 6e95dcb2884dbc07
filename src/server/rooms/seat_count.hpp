// How full a room is, as the directory sees it from another thread.
#pragma once

#include <atomic>

namespace coil::server {

// It may count a seat twice for a moment, but never misses one, so no room is promised more seats
// than it has, and none seems empty while someone is on the way in.
class SeatCount {
 public:
  // The directory has sent the room a request.
  void promise() { ++promised_; }
  // The room has dealt with one.
  void keep_promise() { --promised_; }
  // Before keep_promise(), and after each tick.
  void update(int held, int people, int players) {
    people_ = people;
    held_ = held;
    players_ = players;
  }

  // Without those who only watch.
  int players() const { return players_; }
  // Without ghosts, who take nobody's seat but do keep a room open.
  int taken() const {
    const int promised = promised_;
    return promised + people_;
  }
  bool empty() const { return promised_ == 0 && held_ == 0; }

 private:
  std::atomic<int> promised_ = 0;
  std::atomic<int> held_ = 0;
  std::atomic<int> people_ = 0;
  std::atomic<int> players_ = 0;
};

}  // namespace coil::server
