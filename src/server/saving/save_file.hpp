// The format of the files that hold saved rooms: a line "coil-rooms VERSION CHECKSUM", then JSON.
#pragma once

#include <filesystem>
#include <stdexcept>
#include <vector>

#include "server/chat/chat.hpp"
#include "server/rooms/exported_room.hpp"

namespace coil::server {

inline constexpr std::uintmax_t kMaxSaveFileBytes = 256 << 20;

// The members' names are part of the format.
struct SaveFile {
  UnixTime saved_at = 0;
  std::vector<ExportedRoom> rooms;
  std::vector<ChatMessage> chat;
};

class NewerFormatError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// Throws NewerFormatError for a file of a later version, and another std::exception for one that is
// damaged or cannot be read. No message holds anything from the file but its version.
SaveFile read_save_file(const std::filesystem::path& path);

// The file is replaced whole or not at all, and only its owner can read it. Throws std::exception.
void write_save_file(const std::filesystem::path& path, const SaveFile& contents);

}  // namespace coil::server
