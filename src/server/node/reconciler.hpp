// Applies what the database says to this node: the settings, and the logins, bans, rights and names
// of the people who are here.
#pragma once

#include "server/config/live_config.hpp"
#include "server/node/health_monitor.hpp"
#include "server/store/accounts.hpp"

namespace coil::server {

// It runs every two seconds, to pick up changes made from the shell and cluster messages that were
// lost. Any thread may call it.
class Reconciler {
 public:
  // The first run is done before it returns, for the people in the rooms that were restored.
  // Each periodic run also tells `health` whether the database works.
  Reconciler(std::unique_ptr<Sql> sql, LiveConfig& config, Cluster& cluster, Presence& presence,
             Rooms& rooms, HealthMonitor& health);

  // Has this node's own thread run now. It does not wait.
  void schedule();
  // Has every node run. It does not wait.
  void schedule_everywhere();
  // Runs on this node before it returns, and on the other nodes a moment later.
  void run_everywhere(Sql& sql);

 private:
  void run(Sql& sql);
  void apply_settings(Sql& sql);
  bool take_review_turn(Sql& sql);
  void evict_guests();
  void review_participants(Sql& sql);
  // `account` is null if the participant's login has ended.
  void review_participant(const Participant& participant, const Account* account);

  const std::unique_ptr<Sql> own_sql_;
  LiveConfig& config_;
  Cluster& cluster_;
  Presence& presence_;
  Rooms& rooms_;
  std::mutex mutex_;
  std::int64_t last_audit_number_ = 0;
  std::atomic<Clock::time_point> changed_at_{};
  Clock::time_point reviewed_at_;
  bool has_reviewed_ = false;
  Periodic thread_;
};

}  // namespace coil::server
