#include "server/node/health_monitor.hpp"

namespace coil::server {

HealthMonitor::HealthMonitor(Rooms& rooms, const Cluster& cluster, ResultWriter& result_writer,
                             const FolderMaintenance* maintenance)
    : rooms_(rooms),
      cluster_(cluster),
      result_writer_(result_writer),
      maintenance_(maintenance),
      thread_("coil-health", std::chrono::seconds(2),
              [this] { rooms_check_.run([this] { ping_rooms(); }); }) {}

void HealthMonitor::probe_database(const std::function<void()>& query) {
  database_check_.run([&] {
    query();
    if (maintenance_ != nullptr) maintenance_->check_disk();
  });
}

Health HealthMonitor::summary() const {
  return {.database_up = database_up() ? 1 : 0,
          .waiting_results = static_cast<int>(result_writer_.waiting()),
          .nats_connected = !cluster_.node().empty() && cluster_up() ? 1 : 0,
          .cluster_nodes = 1 + static_cast<int>(cluster_.directory.names().size()),
          .rooms_up = rooms_up() ? 1 : 0};
}

std::optional<FolderStatus> HealthMonitor::folder_status() const {
  return maintenance_ != nullptr ? maintenance_->status() : std::nullopt;
}

// Takes the rooms' lock, and waits for every thread that has a room.
void HealthMonitor::ping_rooms() {
  for (const RoomSummary& room : rooms_.list()) {
    const std::future<void> answer = rooms_.ask(room.code, [](const HostedRoom&) {});
    if (answer.valid()) answer.wait();
  }
}

}  // namespace coil::server
