// The servers that cluster.nats_url names, and one attempt to connect to one of them.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

struct __natsConnection;  // NOLINT(readability-identifier-naming): the library's name

namespace coil::server {

// Once it has failed it stays closed.
using NatsConnection = std::shared_ptr<__natsConnection>;

struct NatsServer {
  std::string address;   // host and port
  std::string tls_name;  // the name in its certificate; empty if it is known only by IP address
  bool needs_tls = false;
  std::string user;  // a token, if there is no password
  std::optional<std::string> password;
};

// URLs between commas. One without a user has the first that is given. If any is tls://, all are.
std::vector<NatsServer> parse_nats_urls(std::string_view urls);

// Each step has a timeout. Throws std::runtime_error, whose text never holds the password.
NatsConnection connect_to_nats(const NatsServer& server, const std::string& client_name);

// The other members of its NATS cluster, which `server` has announced on this connection.
std::vector<NatsServer> announced_servers(const NatsConnection& connection,
                                          const NatsServer& server);

}  // namespace coil::server
