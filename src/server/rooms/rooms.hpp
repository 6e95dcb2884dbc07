// The directory of this server's rooms: which there are, and where a new player goes.
#pragma once

#include <atomic>
#include <functional>
#include <memory>
#include <string_view>

#include "protocol/room.hpp"
#include "server/rooms/arrival.hpp"

namespace coil::server {

class RoomThread;

// Any thread may call it.
class Rooms {
 public:
  using OnSeat = std::function<void(SeatOutcome, std::string_view room)>;

  explicit Rooms(const protocol::RoomOptions& options);
  ~Rooms();

  // `on_seat` is called once, usually on the room's thread.
  void reserve(const SeatRequest& request, const OnSeat& on_seat);
  bool has(std::string_view room) const;
  void admit(std::string_view room, Arrival arrival);

  // Tells every player, and returns when their sockets have closed.
  void stop();
  bool stopping() const { return stopping_; }

 private:
  std::atomic<bool> stopping_ = false;
  std::unique_ptr<RoomThread> thread_;
};

}  // namespace coil::server
