// The servers that cluster.nats_url names, and one attempt to connect to one of them.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

struct __natsConnection;  // NOLINT(readability-identifier-naming): the library's name

namespace coil::server {

// A connection stays closed after a failure.
using NatsConnection = std::shared_ptr<__natsConnection>;

struct NatsServer {
  std::string address;   // host and port
  std::string tls_name;  // the name in its certificate; empty if it is known only by IP address
  bool needs_tls = false;
  std::string user;  // a token, if there is no password
  std::optional<std::string> password;
};

// Parses comma-separated URLs. A URL without credentials uses the first credentials in the list. If
// any URL is tls://, all of them use TLS.
std::vector<NatsServer> parse_nats_urls(std::string_view urls);

// Each step has a timeout. Throws std::runtime_error, whose text never holds the password.
NatsConnection connect_to_nats(const NatsServer& server, const std::string& client_name);

// The other members of the NATS cluster, as `server` has announced them on this connection.
std::vector<NatsServer> announced_servers(const NatsConnection& connection,
                                          const NatsServer& server);

}  // namespace coil::server
