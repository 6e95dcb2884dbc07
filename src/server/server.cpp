#include "server/server.hpp"

#include <limits>

namespace coil::server {
namespace {

constexpr int kMaxScrapers = 32;

}  // namespace

Server::Server(Settings settings, std::span<const WebFile> web_files)
    : settings_(std::move(settings)),
      connections_(settings_.limits.connections, settings_.limits.connections_per_address),
      players_(std::numeric_limits<int>::max(), settings_.limits.players_per_address),
      rooms_(settings_, metrics_),
      routes_(settings_, web_files, rooms_, players_),
      front_({settings_.host, settings_.port, "--",
              [this] { metrics_.count_refusal("too_many_connections"); }},
             settings_, connections_, std::bind_front(&Server::answer, this)),
      scrapers_(kMaxScrapers, kMaxScrapers) {
  if (settings_.metrics.port == 0) return;
  // On its own thread and quota, so that it still answers when the game's are swamped.
  metrics_front_.emplace(
      Door{settings_.metrics.host, settings_.metrics.port, "metrics."}, settings_, scrapers_,
      [this](const Request& request, const Respond& respond) { respond(answer_scraper(request)); });
}

Server::~Server() {
  // Before the front thread goes: it still answers, and the rooms' jobs hold its sessions.
  rooms_.stop();
}

void Server::answer(const Request& request, const Respond& respond) {
  routes_.answer(request, [this, respond](Response response) {
    if (!response.refusal.empty()) metrics_.count_refusal(response.refusal);
    respond(std::move(response));
  });
}

Response Server::answer_scraper(const Request& request) const {
  if (request.target.substr(0, request.target.find('?')) != "/metrics") {
    return error_response(404, "not_found", "This port serves only /metrics.");
  }
  return {.headers = {{"Content-Type", "text/plain; version=0.0.4"}}, .body = metrics_.text()};
}

}  // namespace coil::server
