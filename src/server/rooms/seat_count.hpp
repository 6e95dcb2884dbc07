// How full a room is, as the directory sees it from another thread.
#pragma once

#include <atomic>

namespace coil::server {

// It may count a seat twice for a moment, but never misses one, so no room is promised more seats
// than it has.
class SeatCount {
 public:
  // The directory has sent the room a request.
  void promise() { ++promised_; }
  // The room has dealt with one.
  void keep_promise(int held) {
    held_ = held;
    --promised_;
  }
  void update(int held) { held_ = held; }

  int taken() const {
    const int promised = promised_;
    return promised + held_;
  }

 private:
  std::atomic<int> promised_ = 0;
  std::atomic<int> held_ = 0;
};

}  // namespace coil::server
