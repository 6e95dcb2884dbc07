// The parts of a running server that its API works with.
#pragma once

#include "server/accounts/login_guard.hpp"
#include "server/accounts/recorder.hpp"
#include "server/admin/dashboard.hpp"
#include "server/admin/offenders.hpp"
#include "server/chat/chat.hpp"
#include "server/config/live_config.hpp"
#include "server/rooms/rooms.hpp"
#include "server/store/data_folder.hpp"

namespace coil::server {

// In the order in which they must start. Any thread may use each.
struct Services {
  // Throws StartError.
  explicit Services(const HostConfig& host);

  // Frees these people's seats, and closes their streams.
  void send_away(const Presence::Filter& people, engine::CloseReason reason,
                 const std::optional<protocol::Dismissal>& note = std::nullopt);
  // Brings the running server into line with the database: its settings, and the logins, rights
  // and names of those who are here. It runs every two seconds, for changes made from the shell.
  void catch_up(Sql& sql);

  DataFolder folder;
  LiveConfig config;
  const Settings& at_start = config.at_start();  // for those that need a restart
  const std::string secret;
  const std::string setup_token;  // empty if there was an admin at the start
  Metrics metrics;
  Quota connections;
  Quota players;
  Quota listeners;
  Presence presence;
  Offenders offenders;
  Recorder recorder;
  Rooms rooms;
  Streams streams;
  Chat chat;
  LoginGuard login_guard;
  Dashboard dashboard;

 private:
  void review_visit(Sql& sql, const Visit& visit);
  void tidy_up(Sql& sql);

  std::mutex catching_up_;
  std::int64_t audited_ = 0;
  Clock::time_point audited_at_;
  Periodic watching_;
  Periodic tidying_;
};

}  // namespace coil::server
