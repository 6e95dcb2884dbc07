// The folder of saved rooms. Every file has a random name, so a name gives away no room's code, and
// a newer version's file is never overwritten.
//
//   NAME.checkpoint    one room without its snakes; exists while the room is open
//   NAME.snapshot      all rooms exactly, and the chat; exists from a clean stop to the next start
//   TIME-….damaged     a file that could not be read
#pragma once

#include <map>

#include "net/descriptor.hpp"
#include "server/saving/save_file.hpp"

namespace coil::server {

// One thread uses it at a time.
class RoomFolder {
 public:
  // Older files are deleted, and their rooms do not open, unless they are events.
  static constexpr UnixTime kMaxAgeSeconds = kDaySeconds;
  static constexpr std::size_t kMaxDamagedFiles = 16;
  static constexpr UnixTime kMaxDamagedAgeSeconds = 7 * kDaySeconds;

  struct Contents {
    std::map<std::string, ExportedRoom> rooms;  // by code
    std::vector<ChatMessage> chat;
  };

  // Creates the folder if necessary, and locks it. Throws std::exception if it cannot.
  explicit RoomFolder(std::filesystem::path path);

  // Call once, first. A room comes from the snapshot if possible, and otherwise from its
  // checkpoint. No later call returns the same snapshot again, even after a crash. Problems are
  // logged.
  Contents load();
  // Call when the loaded rooms are open. It deletes the snapshot, or sets it aside if `damaged`.
  void finish_loading(bool damaged);

  // When each room's checkpoint was written, by code.
  std::map<std::string, UnixTime> checkpoint_times() const;

  // These three throw std::exception. The room must have no snakes.
  void write_checkpoint(ExportedRoom room);
  void remove_checkpoint(const std::string& code);
  void write_snapshot(std::vector<ExportedRoom> rooms, std::vector<ChatMessage> chat);

  void remove_old_damaged_files() const;

 private:
  struct Checkpoint {
    std::filesystem::path path;
    UnixTime saved_at = 0;
  };

  std::vector<std::filesystem::path> files_ending_in(std::string_view extension) const;
  std::filesystem::path new_path(std::string_view extension) const;
  std::optional<SaveFile> read(const std::filesystem::path& file) const;
  void load_checkpoint(const std::filesystem::path& file, Contents& contents);
  void load_snapshot(const std::filesystem::path& file, Contents& contents);
  void set_aside(const std::filesystem::path& file, std::string_view problem) const;
  void remove_skipped_snapshots();

  std::filesystem::path path_;
  net::Descriptor directory_;                      // holds the lock
  std::map<std::string, Checkpoint> checkpoints_;  // by code
  std::vector<std::filesystem::path> skipped_snapshots_;
};

}  // namespace coil::server
