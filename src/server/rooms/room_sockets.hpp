// The sockets of a room's players. Input is only used on a tick, so waking for each packet would
// cost much and gain nothing: they are all read before a tick, and all written after it.
#pragma once

#include <memory>
#include <vector>

#include "net/poller.hpp"
#include "net/web_socket.hpp"
#include "room/room.hpp"
#include "server/base/clock.hpp"
#include "server/rooms/seat_request.hpp"
#include "server/rooms/tick_resources.hpp"

namespace coil::server {

class RoomSockets {
 public:
  RoomSockets(room::Room& room, net::Poller poller);
  ~RoomSockets();

  void admit(IncomingSocket incoming);
  // Passes the room what has arrived.
  void read(TickResources& resources, engine::Workers* workers);
  // After a tick: writes to the bots that speak JSON.
  void update_bots();
  // Sends what the room has written. A socket that is no longer open is dropped once its peer has
  // hung up, or after `linger`.
  void flush(TickResources& resources, engine::Workers* workers, Clock::time_point now,
             Clock::duration linger);

  std::size_t size() const { return clients_.size(); }

 private:
  struct Client;

  void pass_on_messages(Client& client);

  room::Room& room_;
  net::SocketContext context_;
  net::SocketContext json_context_;
  net::Poller poller_;
  std::vector<std::unique_ptr<Client>> clients_;
  std::vector<Client*> bots_;  // those that speak JSON
  engine::Findings<Client*> not_open_;
};

}  // namespace coil::server
