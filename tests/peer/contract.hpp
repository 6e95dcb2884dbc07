// Holds a request and its answer against openapi.json.
#pragma once

#include "tests/peer/peer.hpp"

namespace coil::peer {

// Throws, saying what the file does not allow. A member that it does not name is a fault too.
void check_against_openapi(const Call& call, const Reply& reply);

}  // namespace coil::peer
