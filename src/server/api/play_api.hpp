// The two requests that put a player in a game: one for a seat, and one for its socket.
#pragma once

#include "server/http/caller.hpp"
#include "server/limits/rate_limit.hpp"
#include "server/log.hpp"
#include "server/rooms/rooms.hpp"

namespace coil::server {

class PlayApi {
 public:
  PlayApi(const Settings& settings, Rooms& rooms, Quota& players);

  // POST /api/join
  void join(const Request& request, const Caller& caller, const Respond& respond);
  // GET /ws/ROOM
  Response open_socket(std::string_view room, const Request& request, const Caller& caller);

 private:
  Response refuse_over_limit(const Caller& caller, std::string_view setting);

  const Settings& settings_;
  Rooms& rooms_;
  Quota& players_;
  RateLimit joins_;
  RateLimit sockets_;
  RareWarning limit_warning_;
};

Response stopping_response();

}  // namespace coil::server
