// The directory of this server's rooms: which there are, and where a new player goes.
#pragma once

#include <atomic>
#include <deque>
#include <functional>
#include <map>
#include <mutex>
#include <string_view>

#include "server/config/settings.hpp"
#include "server/rooms/room_thread.hpp"

namespace coil::server {

// Any thread may call it.
class Rooms {
 public:
  using OnSeat = std::function<void(SeatOutcome, std::string_view room)>;

  Rooms(const Settings& settings, Metrics& metrics);

  // In the fullest room that has a seat, so that people meet; a new room opens when none has.
  // `on_seat` is called once, usually on the room's thread.
  void reserve(const SeatRequest& request, const OnSeat& on_seat);
  void admit(std::string_view room, Arrival arrival);

  // Tells every player, and returns when their sockets have closed.
  void stop();
  bool stopping() const { return stopping_; }

 private:
  struct Listing {
    RoomThread* thread;
    std::shared_ptr<SeatCount> seats;
  };
  using Listings = std::map<std::string, Listing, std::less<>>;

  Listings::iterator fullest_with_a_seat();
  RoomThread* lightest_thread();
  Listings::iterator open(RoomThread& thread);

  const Settings& settings_;
  std::atomic<bool> stopping_ = false;
  std::mutex mutex_;
  Listings listings_;
  std::deque<RoomThread> threads_;
};

}  // namespace coil::server
