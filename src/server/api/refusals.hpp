// How the API says no.
#pragma once

#include "server/http/caller.hpp"
#include "server/log.hpp"
#include "server/rooms/arrival.hpp"

namespace coil::server {

Response denial_response(Denial denial);

// Refuses callers that are past a limit, and now and then tells the host which setting that is.
class OverLimit {
 public:
  Response refuse(const Caller& caller, std::string_view setting);

 private:
  RareWarning warning_;
};

}  // namespace coil::server
