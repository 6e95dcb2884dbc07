// The headers that tell a browser what a response may load, and who may frame or read it.
#pragma once

#include "server/http/message.hpp"

namespace coil::server {

// Adds each one that the response does not have already.
void add_security_headers(Response& response);

}  // namespace coil::server
