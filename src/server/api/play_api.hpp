// The two requests that put a player in a game: one for a seat, and one for its socket.
#pragma once

#include "server/api/code_lookup.hpp"

namespace coil::server {

class PlayApi {
 public:
  PlayApi(const Settings& settings, Rooms& rooms, CodeLookup& codes, Quota& players);

  // POST /api/join
  void join(const Request& request, const Caller& caller, const Respond& respond);
  // GET /ws/ROOM
  Response open_socket(std::string_view room, const Request& request, const Caller& caller);

 private:
  const Settings& settings_;
  Rooms& rooms_;
  CodeLookup& codes_;
  Quota& players_;
  RateLimit joins_;
  RateLimit sockets_;
  OverLimit over_limit_;
};

}  // namespace coil::server
