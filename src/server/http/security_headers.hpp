// The headers that tell a browser what a response may load, and who may frame or read it.
#pragma once

#include "server/config/settings.hpp"
#include "server/http/message.hpp"

namespace coil::server {

// Adds each one that the response does not have already. They let no site frame or read it.
void add_security_headers(Response& response);
void allow_framing(Response& response, const OriginList& sites);
// `origin` is the request's. A browser lets the site read only if it sent no cookies.
void allow_reading(Response& response, std::string_view origin, const OriginList& sites);

}  // namespace coil::server
