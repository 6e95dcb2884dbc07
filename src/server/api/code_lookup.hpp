// Finds a room by the code that someone gives, and keeps them from trying one code after another.
#pragma once

#include "server/api/refusals.hpp"
#include "server/limits/rate_limit.hpp"
#include "server/rooms/rooms.hpp"

namespace coil::server {

class CodeLookup {
 public:
  CodeLookup(const Limits& limits, const Rooms& rooms)
      : rooms_(rooms), wrong_codes_(limits.wrong_codes_per_minute) {}

  std::variant<RoomSummary, Response> find(std::string_view typed, const Caller& caller);

 private:
  const Rooms& rooms_;
  RateLimit wrong_codes_;
  OverLimit over_limit_;
};

}  // namespace coil::server
