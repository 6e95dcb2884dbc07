// The composition root: it builds every part of the server, and gives each the parts that it needs.
#include "server/server.hpp"

#include <limits>

#include <fmt/core.h>

#include "server/admin/account_moderation.hpp"
#include "server/admin/dashboard.hpp"
#include "server/admin/setup_link.hpp"
#include "server/api/authenticator.hpp"
#include "server/api/join_code_gate.hpp"
#include "server/api/metrics_endpoint.hpp"
#include "server/api/room_finder.hpp"
#include "server/api/router.hpp"
#include "server/api/routes.hpp"
#include "server/api/stream_admission.hpp"
#include "server/base/secrets.hpp"
#include "server/base/start_error.hpp"
#include "server/cluster/cluster_presence.hpp"
#include "server/cluster/drain.hpp"
#include "server/cluster/messages.hpp"
#include "server/http/cookies.hpp"
#include "server/http/http_server.hpp"
#include "server/node/cleanup_job.hpp"
#include "server/node/event_keeper.hpp"
#include "server/node/message_handlers.hpp"
#include "server/node/replay_writer.hpp"
#include "server/node/round_writer.hpp"
#include "server/node/storage.hpp"
#include "server/saving/room_saver.hpp"
#include "server/store/account_search.hpp"
#include "server/store/edits.hpp"
#include "server/tls/https.hpp"

namespace coil::server {

struct Server::Parts {
  static constexpr int kMaxScrapers = 32;

  Parts(const HostConfig& host, std::span<const WebFile> files)
      : web_files(files),
        database(open_database(host)),
        config(host, stored_edits(*database->connect())) {
    handle_account_messages(cluster, presence, rooms, streams, reconciler);
    handle_moderation_messages(cluster, presence, rooms, streams, offenders);
    handle_chat_messages(cluster, chat, streams);
    handle_migration_messages(cluster, rooms, players, result_writer, reconciler);
    if (!cluster.node().empty()) keep_events();
    if (settings.metrics.port != 0) listen_for_scrapers();
    // Last, because requests use all the parts and handlers.
    http.emplace(listen_options(), settings, connections,
                 std::bind_front(&Router::answer, &router));
    if (certificates) certificates->start();
  }

  void keep_events() {
    const auto on_reopened = [this] {
      reconciler.schedule();
      cluster.tell_others(NodeUpdated{cluster.own_entry()});
    };
    event_keeper.emplace(
        database->connect(),
        EventKeeper::Parts{rooms, cluster, room_lookup, players, closed_events, on_reopened});
  }

  void publish_rooms() {
    room_saver.flush();
    if (event_keeper) event_keeper->save_now();
    cluster.do_elsewhere(NodeUpdated{cluster.own_entry()});
  }

  // It has its own thread and quota, so that it still answers when the game's port is overloaded.
  void listen_for_scrapers() {
    metrics_http.emplace(
        ListenOptions{settings.metrics.host, settings.metrics.port, "metrics."}, settings, scrapers,
        [this](const Request& request, const Respond& respond) {
          respond(answer_metrics_request(metrics, health, certificates.get(), request));
        });
  }

  // The stop must come before the HTTP thread ends, because other threads' jobs hold its sessions.
  ~Parts() { stop(); }

  // Returns the number of results that are lost.
  std::size_t stop() {
    if (std::exchange(stopped, true)) return 0;
    database->shorten_waits();
    room_saver.stop();
    rooms.stop();
    // Logged now, because a disk that hangs would block the rest of the stop.
    if (const std::size_t waiting = result_writer.waiting(); waiting > 0) {
      log_info(fmt::format("The results of {} games are not saved yet.", waiting));
    }
    router.stop();
    event_keeper.reset();
    round_writer.stop();
    replay_writer.stop();
    cluster.leave();
    return result_writer.stop();
  }

  void join_cluster() {
    cluster.join();
    const std::vector<std::string> others = cluster.directory.migration_targets();
    if (others.empty()) return;
    for (const auto& history : cluster.ask({others.front()}, ChatHistoryQuery{})) {
      for (const ChatMessage& message : history) {
        chat.add_to_history(message);
      }
    }
  }

  NodeEntry describe_node() {
    return {.release = release,
            .draining = rooms.stopping(),
            .has_space = rooms.has_space(),
            .rooms = rooms.list()};
  }

  RoomCallbacks room_callbacks() {
    return {presence,
            std::bind_front(&ResultWriter::add, &result_writer),
            std::bind_front(&Offenders::add, &offenders),
            [this](const std::string& code) { return cluster.directory.find(code).has_value(); },
            [this](const Participant& seat) {
              cluster.tell_others(SnakeSpawned{seat.person.account, seat.token});
            },
            nullptr,
            nullptr,
            std::bind_front(&RoundWriter::add, &round_writer),
            [this](const std::string& code) {
              if (!cluster.node().empty()) closed_events.add(code);
            },
            std::bind_front(&ReplayWriter::add, &replay_writer)};
  }

  RouteList make_routes() {
    const RoomRouteParts room_parts{
        rooms,   room_finder,   room_lookup, presence,
        players, shared_limits, cluster,     [this] { publish_rooms(); }};
    RouteList all;
    for (const RouteList& group : {
             session_routes(gate),
             health_routes(health),
             probe_routes(secret, streams),
             room_routes(gate, settings.limits, room_parts),
             host_routes(gate, room_parts),
             result_routes(gate),
             replay_routes(gate, replay_archive, rooms, room_lookup),
             daily_routes(gate, settings.limits, secret, replay_archive),
             progress_routes(),
             login_routes(gate, authenticator, shared_limits, cluster),
             account_routes(authenticator, moderation, reconciler, cluster),
             record_routes(gate, cluster_presence),
             chat_routes(gate, presence, chat, cluster, room_lookup),
             event_routes(gate, stream_admission, presence, chat, streams, room_lookup),
             report_routes(gate, presence, chat, room_lookup, rooms, replay_archive),
             setup_routes(setup_link, authenticator),
             admin_user_routes(moderation, reconciler, cluster, cluster_presence),
             admin_sanction_routes(moderation, cluster),
             admin_chat_routes(chat, cluster, room_lookup),
             admin_replay_routes(),
             admin_token_routes(),
             admin_certificate_routes(certificates.get()),
             admin_room_routes(rooms, presence, cluster, room_lookup),
             admin_server_routes(config, reconciler, dashboard, stream_admission, streams),
         }) {
      all.insert(all.end(), group.begin(), group.end());
    }
    return all;
  }

  ListenOptions listen_options() {
    return {settings.host,
            settings.port,
            "--",
            [this] { metrics.count_refusal("too_many_connections"); },
            [this](const Request& request) {
              const std::string token = kBrowserCookie.token_in(request);
              return !token.empty() && presence.browser_has_seat(digest(token));
            },
            tls_options()};
  }

  std::optional<TlsOptions> tls_options() {
    if (!certificates) return std::nullopt;
    return make_tls_options(settings, *certificates, std::bind_front(&Router::answer, &router),
                            [this] { metrics.count_refusal("too_many_handshakes"); });
  }

  // The parts start in this order, and are destroyed in the reverse order.
  const std::span<const WebFile> web_files;
  const std::string release = WebFiles(web_files).release();
  const std::unique_ptr<Database> database;
  LiveConfig config;
  const Settings& settings = config.at_start();  // for those that need a restart
  const std::string secret = server_secret(*database->connect());
  const std::unique_ptr<CertificateKeeper> certificates =
      settings.serves_tls() ? std::make_unique<CertificateKeeper>(settings) : nullptr;
  const std::unique_ptr<FolderMaintenance> maintenance = start_maintenance(*database, settings);
  Cluster cluster{settings, [this] { return describe_node(); }};
  Metrics metrics;

  ConnectionQuotas connections{settings.limits.connections,
                               settings.limits.connections_per_address};
  ConnectionQuotas scrapers{kMaxScrapers, kMaxScrapers};
  Quota players{std::numeric_limits<int>::max(), settings.limits.players_per_address};
  SharedLimits shared_limits{settings.limits, cluster};

  Presence presence;
  ClusterPresence cluster_presence{presence, cluster};
  Offenders offenders;
  ResultWriter result_writer{database->connect(), result_files_of(settings, secret)};
  RoundWriter round_writer{database->connect()};
  ReplayArchive replay_archive{settings, web_files};
  ReplayWriter replay_writer{database->connect(), replay_archive};
  ClosedEvents closed_events;
  Rooms rooms{settings, cluster.node(), metrics, room_callbacks()};
  const RoomLookup room_lookup{rooms, cluster};

  StreamAdmission stream_admission{settings.limits, presence};
  Streams streams;
  Chat chat{settings.chat, streams};
  RoomSaver room_saver{settings, *database->connect(), rooms, chat, players};

  HealthMonitor health{rooms, cluster, result_writer, maintenance.get()};
  Reconciler reconciler{database->connect(), config, cluster, presence, rooms, health};
  CleanupJob cleanup{database->connect(), config, chat, cluster, room_lookup};

  std::optional<EventKeeper> event_keeper;  // in a cluster
  RoomFinder room_finder{rooms, room_lookup, presence, shared_limits, cluster};
  const SetupLink setup_link{cluster, has_admin_besides(*database->connect(), 0)};
  AccountModeration moderation{cluster, reconciler};
  const NodeStats node_stats{rooms, metrics, connections, health, certificates.get()};
  Dashboard dashboard{cluster, room_lookup, node_stats, streams};

  const JoinCodeGate gate{secret, presence, shared_limits};
  const Authenticator authenticator{shared_limits, cluster};
  Router router{make_routes(), web_files, config, *database, cluster, metrics};
  std::optional<HttpServer> http;
  std::optional<HttpServer> metrics_http;
  bool stopped = false;
};

Server::Server(const HostConfig& host, std::span<const WebFile> web_files)
    : parts_(std::make_unique<Parts>(host, web_files)) {
  parts_->join_cluster();
}

Server::~Server() = default;

void Server::drain() {
  if (node().empty()) return;
  parts_->event_keeper->save_now();
  server::drain(parts_->rooms, parts_->cluster);
  std::this_thread::sleep_for(std::chrono::seconds(parts_->settings.cluster.drain_seconds));
  transfer_results(parts_->result_writer, parts_->cluster);
}

void Server::stop() {
  if (const std::size_t lost = parts_->stop(); lost > 0) {
    throw StartError(fmt::format(
        "The results of {} games are lost: neither the database nor the data folder took them.",
        lost));
  }
}

std::string Server::node() const {
  return parts_->cluster.node();
}

std::string Server::database_name() const {
  return parts_->database->name();
}

Config Server::config() const {
  return parts_->config.now()->in_force;
}

std::string Server::setup_token() const {
  return parts_->setup_link.token();
}

const std::vector<Route>& Server::routes() const {
  return parts_->router.routes();
}

int Server::port() const {
  return parts_->http->port();
}

}  // namespace coil::server
