// A room together with its players' sockets. One thread owns it.
#pragma once

#include <map>
#include <memory>
#include <vector>

#include "net/poller.hpp"
#include "net/web_socket.hpp"
#include "room/room.hpp"
#include "server/base/clock.hpp"
#include "server/metrics/room_history.hpp"
#include "server/rooms/arrival.hpp"
#include "server/rooms/moving_room.hpp"
#include "server/rooms/presence.hpp"
#include "server/rooms/seat_count.hpp"

namespace coil::server {

// What a room tells the rest of the server, from its own thread.
struct RoomCallbacks {
  Presence& presence;
  std::function<void(const room::Result&)> record;
  std::function<void(const Participant&, replication::Offence)> report_offence;
  std::function<bool(const std::string& code)> is_taken_elsewhere;
  // An account has a new snake, here.
  std::function<void(const Participant&)> announce_spawn;
  // So the one in this other seat must go.
  std::function<void(const Participant&)> supersede;
  // Frees a seat, with or without a snake, whose player has taken another in its place.
  std::function<void(const Participant&)> replace;
};

class HostedRoom {
 public:
  HostedRoom(const room::RoomOptions& options, std::uint64_t seed, const room::SavedRoom& saved,
             std::shared_ptr<SeatCount> seat_count, net::Poller poller,
             const RoomCallbacks& callbacks);
  ~HostedRoom();

  SeatOutcome reserve(const SeatRequest& request);
  void admit(Arrival arrival);
  void edit(const std::function<void(room::Room&)>& change);
  // Reads every ready socket once, and then ticks the room, which writes to each at most once.
  // Input is only used on a tick, so waking for each packet would cost much and gain nothing.
  void step(Clock::time_point now, int send_interval);
  // Tells every player that the server is stopping. Steps must go on until the room is idle.
  void stop();

  // For a move to another node. From pack() on the game stands still, until send_on() or stop().
  MovingRoom pack();
  void send_on();
  void unpack(const MovingRoom& moved, Quota& players);

  // The directory lists it no more, so its thread drops it once it is idle.
  bool unlisted = false;

  // Whether a step would have nothing to do.
  bool idle() const { return players_.empty() && !in_play(); }
  const room::Room& room() const { return room_; }
  // Of the last step.
  const Stopwatch& stopwatch() const { return stopwatch_; }
  const replication::Counters& counters() const { return counters_; }
  const RoomHistory& history() const { return history_; }

 private:
  struct Player;
  bool in_play() const { return !stopping_ && (!room_.seats().empty() || room_.links() > 0); }
  SeatOutcome find_seat(const SeatRequest& request);
  Reservation give_back(const room::Seat& own, const SeatRequest& request);
  Quota::Ticket ticket_of_another_seat(const Person& person);
  Reservation hold(const std::string& room, const std::string& token, const Person& person,
                   Quota::Ticket ticket);
  void publish_changes();
  void read_from(Player& player);
  bool settle(Player& player, Clock::time_point now);

  net::SocketContext socket_context_;
  net::Poller poller_;
  std::vector<std::unique_ptr<Player>> players_;
  room::Room room_;
  std::shared_ptr<SeatCount> seat_count_;
  const RoomCallbacks& callbacks_;
  std::map<std::string, Presence::Registration> holds_;  // by token
  Stopwatch stopwatch_;
  replication::Counters counters_;
  RoomHistory history_;
  bool stopping_ = false;
};

}  // namespace coil::server
