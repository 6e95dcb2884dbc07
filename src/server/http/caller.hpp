// Who made a request, and from which site, once trusted proxies are seen through.
#pragma once

#include "net/address.hpp"
#include "server/config/settings.hpp"
#include "server/http/message.hpp"

namespace coil::server {

struct Caller {
  net::Address address;
  std::string host;  // by which it reached the server, in lower case but otherwise as it was sent
  bool uses_tls = false;
  bool from_other_site = false;  // a browser sent it for a page that is not this server's
};

// For a URL's host, without its port or brackets.
bool names_another_machine(std::string_view name);
// One of trusted_proxies, or this machine if there are none.
bool is_trusted_proxy(const net::Address& address, const Settings& settings);
Caller identify_caller(const Request& request, const Settings& settings);

}  // namespace coil::server
