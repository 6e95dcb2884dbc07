// Keeps the rooms on disk: a checkpoint of each soon after it changes, and a snapshot of all at a
// stop. It writes from its own thread, so no room waits for the disk.
#pragma once

#include <condition_variable>

#include "server/base/health_check.hpp"
#include "server/rooms/rooms.hpp"
#include "server/saving/room_folder.hpp"
#include "server/store/sql.hpp"

namespace coil::server {

// On a cluster node it saves and restores nothing, because another node may have opened the same
// codes in the meantime.
class RoomSaver {
 public:
  // Restores the saved rooms and their chat, and makes sure that there is a public room.
  RoomSaver(const Settings& settings, Sql& sql, Rooms& rooms, Chat& chat, Quota& players);
  // It saves too, so that a start that fails later, as on a port that is in use, loses no game.
  ~RoomSaver() { stop(); }

  // Waits until the private rooms are on disk as they are now, but at most for a second. Any thread
  // but a room's may call it.
  void flush();
  // Tells the players that the server is stopping, and writes the snapshot. A failure is logged.
  void stop();

 private:
  struct Written {
    std::uint64_t revision = 0;
    Clock::time_point at;
  };

  void run();
  void write_due_checkpoints();
  bool is_due(const RoomRevision& room) const;
  void write_checkpoint(ExportedRoom room, std::uint64_t revision);
  void remove_closed(const std::vector<RoomRevision>& open);
  void write_last_checkpoints(const std::vector<ExportedRoom>& rooms);

  Rooms& rooms_;
  Chat& chat_;
  std::optional<RoomFolder> folder_;        // empty if rooms are not saved
  std::map<std::string, Written> written_;  // by code
  Clock::time_point retry_at_;
  Clock::time_point cleaned_at_ = Clock::now();
  RareWarning failure_;
  HealthCheck writing_;
  std::atomic<bool> stopped_ = false;

  std::mutex mutex_;
  std::condition_variable flushed_;
  std::uint64_t flushes_requested_ = 0;
  std::uint64_t flushes_done_ = 0;
  std::optional<Periodic> thread_;
};

}  // namespace coil::server
