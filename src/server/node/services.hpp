// The parts of a running server that its API works with.
#pragma once

#include "server/accounts/login_guard.hpp"
#include "server/accounts/result_writer.hpp"
#include "server/admin/dashboard.hpp"
#include "server/admin/setup_link.hpp"
#include "server/base/health_check.hpp"
#include "server/chat/chat.hpp"
#include "server/cluster/cluster_presence.hpp"
#include "server/config/live_config.hpp"
#include "server/limits/connection_quotas.hpp"
#include "server/limits/stream_quota.hpp"
#include "server/rooms/offenders.hpp"
#include "server/rooms/rooms.hpp"
#include "server/store/database.hpp"
#include "server/store/folder_status.hpp"
#include "server/store/sanctions.hpp"

namespace coil::server {

class FolderMaintenance;

// In the order in which they must start. Any thread may use each.
struct Services {
  // `release` names the page that this build serves. Throws StartError.
  Services(const HostConfig& host, const std::string& release);
  ~Services();

  // Null with PostgreSQL, and for a moment after the start.
  std::optional<FolderStatus> folder_status() const;
  Health health();

  // These two are for those on this node. They free people's seats, and close their streams.
  void send_away(const Presence::Filter& people, engine::CloseReason reason,
                 const std::optional<protocol::Dismissal>& note = std::nullopt);
  void enforce_ban(const Sanction& ban);

  // Brings this node into line with the database: its settings, and the logins, rights and names of
  // those who are here. It runs every two seconds, for changes made from the shell and news that
  // was lost.
  void catch_up(Sql& sql);
  void catch_up_soon();
  // After a change: here before it returns, and on the other nodes a moment later.
  void catch_up_everywhere(Sql& sql);

  const std::unique_ptr<Database> database;
  LiveConfig config;
  const Settings& at_start = config.at_start();  // for those that need a restart
  const std::string secret;
  const std::unique_ptr<FolderMaintenance> maintenance;  // null with PostgreSQL
  Cluster cluster;
  const SetupLink setup_link;
  Metrics metrics;
  ConnectionQuotas connections;
  Quota players;
  StreamQuota listeners;
  StreamQuota menu_guests;  // apart, so that they take nothing from players
  Presence presence;
  ClusterPresence cluster_presence;
  Offenders offenders;
  ResultWriter result_writer;
  Rooms rooms;
  Streams streams;
  Chat chat;
  RateLimit sign_ups;
  RateLimit wrong_room_codes;
  RateLimit wrong_join_codes;
  LoginGuard login_guard;
  Dashboard dashboard;
  HealthCheck database_check;
  HealthCheck rooms_check;

 private:
  void review_participants(Sql& sql);
  // The account is null if it, or the visit's login, is no more.
  void review_participant(const Participant& participant, const Account* account);
  void watch(Sql& sql);
  void ping_rooms();
  void tidy_up(Sql& sql);

  std::mutex catching_up_;
  std::int64_t audited_ = 0;
  std::atomic<Clock::time_point> stirred_at_{};
  Clock::time_point reviewed_at_;
  Periodic watching_;
  Periodic pinging_;
  Periodic tidying_;
};

}  // namespace coil::server
