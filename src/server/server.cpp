#include "server/server.hpp"

#include <fmt/core.h>

#include "server/api/router.hpp"
#include "server/base/secrets.hpp"
#include "server/base/start_error.hpp"
#include "server/cluster/drain.hpp"
#include "server/cluster/messages.hpp"
#include "server/http/cookies.hpp"
#include "server/http/http_server.hpp"
#include "server/node/services.hpp"

namespace coil::server {

struct Server::Parts {
  static constexpr int kMaxScrapers = 32;

  Parts(const HostConfig& host, std::span<const WebFile> web_files)
      : services(host, WebFiles(web_files).release()),
        router(services, web_files),
        http({settings.host, settings.port, "--",
              [this] { services.metrics.count_refusal("too_many_connections"); },
              std::bind_front(&Parts::is_from_seated_browser, this)},
             settings, services.connections, std::bind_front(&Router::answer, &router)) {
    if (settings.metrics.port == 0) return;
    // On its own thread and quota, so that it still answers when the game's are swamped.
    metrics_http.emplace(ListenOptions{settings.metrics.host, settings.metrics.port, "metrics."},
                         settings, scrapers, std::bind_front(&Parts::answer_scraper, this));
  }

  // Before the HTTP thread goes: it still answers, and other threads' jobs hold its sessions.
  ~Parts() { stop(); }

  // Gives the number of results that are lost.
  std::size_t stop() {
    if (std::exchange(stopped, true)) return 0;
    services.database->shorten_waits();
    services.rooms.stop();
    // Said now, since a disk that hangs would keep the stop from getting any further.
    if (const std::size_t waiting = services.result_writer.waiting(); waiting > 0) {
      log_info(fmt::format("The results of {} games are not saved yet.", waiting));
    }
    router.stop();
    services.cluster.leave();
    return services.result_writer.stop();
  }

  void join_cluster() {
    Cluster& cluster = services.cluster;
    cluster.join();
    const std::vector<std::string> others = cluster.directory.migration_targets();
    if (others.empty()) return;
    for (const auto& history : cluster.ask({others.front()}, ChatHistoryQuery{})) {
      for (const ChatMessage& message : history) {
        services.chat.remember(message);
      }
    }
  }

  bool is_from_seated_browser(const Request& request) const {
    const std::string token = kBrowserCookie.token_in(request);
    return !token.empty() && !services.presence.seats_of({.browser = digest(token)}).empty();
  }

  void answer_scraper(const Request& request, const Respond& respond) {
    if (request.target.substr(0, request.target.find('?')) != "/metrics") {
      return respond(error_response(404, "not_found", "This port serves only /metrics."));
    }
    services.metrics.set_health(services.health());
    if (const auto folder = services.folder_status()) services.metrics.set_folder(*folder);
    respond({.headers = {{"Content-Type", "text/plain; version=0.0.4"}},
             .body = services.metrics.text()});
  }

  Services services;
  const Settings& settings = services.at_start;
  Router router;
  HttpServer http;
  ConnectionQuotas scrapers{kMaxScrapers, kMaxScrapers};
  bool stopped = false;
  std::optional<HttpServer> metrics_http;
};

Server::Server(const HostConfig& host, std::span<const WebFile> web_files)
    : parts_(std::make_unique<Parts>(host, web_files)) {
  parts_->join_cluster();
}

Server::~Server() = default;

void Server::drain() {
  if (node().empty()) return;
  server::drain(parts_->services.rooms, parts_->services.cluster);
  std::this_thread::sleep_for(std::chrono::seconds(parts_->settings.cluster.drain_seconds));
  transfer_results(parts_->services.result_writer, parts_->services.cluster);
}

void Server::stop() {
  if (const std::size_t lost = parts_->stop(); lost > 0) {
    throw StartError(fmt::format(
        "The results of {} games are lost: neither the database nor the data folder took them.",
        lost));
  }
}

std::string Server::node() const {
  return parts_->services.cluster.node();
}

std::string Server::database_name() const {
  return parts_->services.database->name();
}

Config Server::config() const {
  return parts_->services.config.now()->in_force;
}

std::string Server::setup_token() const {
  return parts_->services.setup_link.token();
}

int Server::port() const {
  return parts_->http.port();
}

}  // namespace coil::server
