// The requests that list, describe and create rooms.
#pragma once

#include "server/api/code_lookup.hpp"

namespace coil::server {

class RoomsApi {
 public:
  RoomsApi(const Settings& settings, Rooms& rooms, CodeLookup& codes);

  // GET /api/rooms
  Response list() const;
  // GET /api/rooms/CODE
  Response describe(std::string_view code, const Request& request, const Caller& caller);
  // POST /api/rooms
  Response create(const Request& request, const Caller& caller);

 private:
  const Settings& settings_;
  Rooms& rooms_;
  CodeLookup& codes_;
  RateLimit creations_;
  OverLimit over_limit_;
};

}  // namespace coil::server
