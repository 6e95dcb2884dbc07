#include "server/server.hpp"

#include <limits>

namespace coil::server {

Server::Server(Settings settings, std::span<const WebFile> web_files)
    : settings_(std::move(settings)),
      connections_(settings_.limits.connections, settings_.limits.connections_per_address),
      players_(std::numeric_limits<int>::max(), settings_.limits.players_per_address),
      rooms_(settings_.room),
      routes_(settings_, web_files, rooms_, players_),
      front_(settings_, connections_, [this](const Request& request, const Respond& respond) {
        routes_.answer(request, respond);
      }) {}

Server::~Server() {
  // Before the front thread goes: it still answers, and the rooms' jobs hold its sessions.
  rooms_.stop();
}

}  // namespace coil::server
