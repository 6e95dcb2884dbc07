// Whether the rooms, the database and NATS work, for probes and metrics.
#pragma once

#include "server/accounts/result_writer.hpp"
#include "server/base/health_check.hpp"
#include "server/base/periodic.hpp"
#include "server/cluster/cluster.hpp"
#include "server/metrics/metrics.hpp"
#include "server/rooms/rooms.hpp"
#include "server/store/folder_maintenance.hpp"

namespace coil::server {

// Any thread may ask it, and never waits.
class HealthMonitor {
 public:
  // `maintenance` is null with PostgreSQL.
  HealthMonitor(Rooms& rooms, const Cluster& cluster, ResultWriter& result_writer,
                const FolderMaintenance* maintenance);

  // Runs a query and checks the disk. The database counts as down if either throws or hangs. Only
  // one thread may call this.
  void probe_database(const std::function<void()>& query);

  bool stopping() const { return rooms_.stopping(); }
  bool rooms_up() const { return rooms_check_.passes(); }
  bool database_up() const { return database_check_.passes(); }
  bool saves_results() const { return result_writer_.is_saving(); }
  bool cluster_up() const { return cluster_.is_connected(); }
  Health summary() const;
  // Null with PostgreSQL, and for a moment after the start.
  std::optional<FolderStatus> folder_status() const;

 private:
  void ping_rooms();

  Rooms& rooms_;
  const Cluster& cluster_;
  ResultWriter& result_writer_;
  const FolderMaintenance* maintenance_;
  HealthCheck database_check_;
  HealthCheck rooms_check_;
  Periodic thread_;
};

}  // namespace coil::server
