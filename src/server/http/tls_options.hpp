// What an HTTP server needs to speak HTTPS.
#pragma once

#include "server/http/message.hpp"

namespace coil::server {

// Its functions run on the HTTP thread.
struct TlsOptions {
  // Null while there is no certificate.
  std::function<net::TlsContext()> context;
  std::function<bool(const net::Address&)> allows_handshake;
  // Takes the requests that come without TLS, in place of the usual handler.
  Handler plain_handler;
  // A second port to listen on, where browsers try plain HTTP. 0 is none.
  int http_port = 0;
};

}  // namespace coil::server
