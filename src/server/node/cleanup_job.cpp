#include "server/node/cleanup_job.hpp"

#include "server/store/retention.hpp"

namespace coil::server {

CleanupJob::CleanupJob(std::unique_ptr<Sql> sql, const LiveConfig& config, Chat& chat,
                       const Cluster& cluster, const RoomLookup& room_lookup)
    : sql_(std::move(sql)),
      config_(config),
      chat_(chat),
      cluster_(cluster),
      room_lookup_(room_lookup),
      thread_("coil-cleanup", std::chrono::seconds(10), [this] {
        drop_closed_chats();
        drop_expired_rows();
      }) {}

void CleanupJob::drop_closed_chats() {
  // Without NATS, a room that is not found may still be open on another node.
  if (!cluster_.is_connected()) return;
  chat_.forget_rooms([this](const std::string& code) { return !room_lookup_.find(code); });
}

void CleanupJob::drop_expired_rows() {
  const Keep keep = config_.now()->in_force.settings.keep;
  const Clock::time_point end = Clock::now() + std::chrono::seconds(1);
  while (delete_expired_batch(*sql_, keep, unix_now()) && Clock::now() < end) {
    // SQLite keeps no queue of writers, so those that are waiting need a gap.
    std::this_thread::sleep_for(std::chrono::milliseconds(100));
  }
}

}  // namespace coil::server
