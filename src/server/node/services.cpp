// Starting the parts, and their periodic jobs.
#include "server/node/services.hpp"

#include <limits>

#include "server/api/room_lookup.hpp"
#include "server/base/secrets.hpp"
#include "server/base/start_error.hpp"
#include "server/cluster/messages.hpp"
#include "server/node/message_handlers.hpp"
#include "server/store/data_folder.hpp"
#include "server/store/edits.hpp"
#include "server/store/folder_maintenance.hpp"
#include "server/store/retention.hpp"
#include "server/store/user_lists.hpp"

namespace coil::server {
namespace {

constexpr int kUnlimited = std::numeric_limits<int>::max();
// A page may be changing from one stream to another.
constexpr int kStreamsPerPlayer = 2;
constexpr int kConnectionsPerMenuGuest = 10;

std::unique_ptr<Database> take_database(const HostConfig& host) {
  const Settings& settings = host.without_edits();
  std::unique_ptr<Database> database = database_of(settings);
  if (auto* folder = dynamic_cast<DataFolder*>(database.get())) {
    folder->lock();
  } else if (settings.backup.hours > 0 && host.with({}).origins.contains("backup.hours")) {
    // Only a host who has asked for backups could believe that they are being made.
    throw StartError("backup.hours is for a data folder. Back PostgreSQL up with its own tools.");
  }
  database->prepare();
  refresh_likenesses(*database->connect());
  return database;
}

std::unique_ptr<FolderMaintenance> start_maintenance(const Database& database,
                                                     const Settings& settings) {
  const auto* folder = dynamic_cast<const DataFolder*>(&database);
  return folder == nullptr ? nullptr
                           : std::make_unique<FolderMaintenance>(*folder, settings.backup);
}

ResultFiles result_files_of(const Settings& settings, const std::string& secret) {
  ResultFiles files(settings.data, digest("results " + secret).substr(0, 8));
  if (settings.database_url.text.empty()) files.reserve_space();
  return files;
}

std::function<void()> with_own_connection(const Database& database, std::function<void(Sql&)> job) {
  return [sql = std::shared_ptr(database.connect()), job = std::move(job)] { job(*sql); };
}

RoomCallbacks callbacks_in(Services& services) {
  Cluster& cluster = services.cluster;
  return {services.presence, std::bind_front(&ResultWriter::add, &services.result_writer),
          std::bind_front(&Offenders::add, &services.offenders),
          [&](const std::string& code) { return cluster.directory.find(code).has_value(); },
          [&](const Participant& seat) {
            cluster.tell_others(SnakeSpawned{seat.person.account, seat.token});
          }};
}

}  // namespace

Services::Services(const HostConfig& host, const std::string& release)
    : database(take_database(host)),
      config(host, stored_edits(*database->connect())),
      secret(server_secret(*database->connect())),
      maintenance(start_maintenance(*database, at_start)),
      cluster(at_start,
              [this, release] {
                return NodeEntry{.release = release,
                                 .draining = rooms.stopping(),
                                 .has_space = rooms.has_space(),
                                 .rooms = rooms.list()};
              }),
      setup_link(cluster, has_admin_besides(*database->connect(), 0)),
      connections(at_start.limits.connections, at_start.limits.connections_per_address),
      players(kUnlimited, at_start.limits.players_per_address),
      listeners(kUnlimited, kStreamsPerPlayer * at_start.limits.players_per_address),
      menu_guests(at_start.limits.connections / kConnectionsPerMenuGuest,
                  at_start.limits.players_per_address),
      cluster_presence(presence, cluster),
      result_writer(database->connect(), result_files_of(at_start, secret)),
      rooms(at_start, cluster.node(), metrics, callbacks_in(*this)),
      chat(at_start.chat, streams),
      sign_ups(at_start.limits.sign_ups_per_hour, std::chrono::hours(1)),
      wrong_room_codes(at_start.limits.wrong_codes_per_minute),
      wrong_join_codes(at_start.limits.wrong_codes_per_minute),
      login_guard(at_start.limits.failed_logins_per_minute),
      dashboard(*this),
      watching_("coil-watch", std::chrono::seconds(2),
                with_own_connection(*database, std::bind_front(&Services::watch, this))),
      pinging_("coil-health", std::chrono::seconds(2),
               [this] { rooms_check.run([this] { ping_rooms(); }); }),
      tidying_("coil-tidy", std::chrono::seconds(10),
               with_own_connection(*database, std::bind_front(&Services::tidy_up, this))) {
  handle_messages(*this);
}

Services::~Services() = default;

std::optional<FolderStatus> Services::folder_status() const {
  return maintenance ? maintenance->status() : std::nullopt;
}

Health Services::health() {
  return {.database_up = database_check.passes() ? 1 : 0,
          .waiting_results = static_cast<int>(result_writer.waiting()),
          .nats_connected = !cluster.node().empty() && cluster.sees_all() ? 1 : 0,
          .cluster_nodes = 1 + static_cast<int>(cluster.directory.names().size()),
          .rooms_up = rooms_check.passes() ? 1 : 0};
}

void Services::watch(Sql& sql) {
  database_check.run([&] {
    catch_up(sql);
    if (maintenance) maintenance->check_disk();
  });
}

// Through the rooms' lock and every thread that has a room.
void Services::ping_rooms() {
  for (const RoomSummary& room : rooms.list()) {
    const std::future<void> answer = rooms.ask(room.code, [](const HostedRoom&) {});
    if (answer.valid()) answer.wait();
  }
}

void Services::tidy_up(Sql& sql) {
  if (cluster.sees_all()) {
    chat.forget_rooms([this](const std::string& code) { return !find_room(*this, code); });
  }
  const Keep keep = config.now()->in_force.settings.keep;
  const Clock::time_point end = Clock::now() + std::chrono::seconds(1);
  while (drop_some_old(sql, keep, unix_now()) && Clock::now() < end) {
    // SQLite keeps no queue of writers, so those that are waiting need a gap.
    std::this_thread::sleep_for(std::chrono::milliseconds(100));
  }
}

}  // namespace coil::server
