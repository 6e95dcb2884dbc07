// A room together with its players' sockets. One thread owns it.
#pragma once

#include <memory>
#include <vector>

#include "net/poller.hpp"
#include "net/web_socket.hpp"
#include "protocol/room.hpp"
#include "server/clock.hpp"
#include "server/rooms/arrival.hpp"
#include "server/rooms/seat_count.hpp"

namespace coil::server {

class HostedRoom {
 public:
  HostedRoom(const protocol::RoomOptions& options, std::uint64_t seed,
             std::shared_ptr<SeatCount> seat_count);
  ~HostedRoom();

  SeatOutcome reserve(const SeatRequest& request);
  void admit(Arrival arrival);
  // Reads every ready socket once, and then ticks the room, which writes to each at most once.
  // Input is only used on a tick, so waking for each packet would cost much and gain nothing.
  void step(Clock::time_point now, int send_interval, engine::Probe& probe);
  // Tells every player that the server is stopping. Steps must go on until the room is idle.
  void stop();

  // Whether a step would have nothing to do.
  bool idle() const { return players_.empty() && !in_play(); }
  const protocol::Room& room() const { return room_; }
  protocol::RoomCounters take_counters() { return room_.take_counters(); }

 private:
  struct Player;

  bool in_play() const { return !stopping_ && (room_.people() > 0 || room_.links() > 0); }
  void read_from(Player& player);
  bool settle(Player& player, Clock::time_point now);

  net::SocketContext socket_context_;
  net::Poller poller_;
  std::vector<std::unique_ptr<Player>> players_;
  protocol::Room room_;
  std::shared_ptr<SeatCount> seat_count_;
  std::vector<std::pair<std::string, Quota::Ticket>> seat_tickets_;  // by token
  bool stopping_ = false;
};

}  // namespace coil::server
