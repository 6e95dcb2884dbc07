// Turns denials and refusals into the API's error responses.
#pragma once

#include "server/base/refusal.hpp"
#include "server/http/message.hpp"
#include "server/rooms/seat_request.hpp"

namespace coil::server {

Refusal refusal_of(Denial denial);

inline Refusal round_running() {
  return {409, "round_running", "A round is running. End it first."};
}

Response refusal_response(const Refusal& refusal);

}  // namespace coil::server
