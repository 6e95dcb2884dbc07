// A file that takes its name only once it is whole and on disk. Each call throws StartError.
#pragma once

#include <array>
#include <filesystem>

#include "net/descriptor.hpp"

namespace coil::server {

// What SQLite adds to a database's name for each of its files.
inline constexpr std::array kDatabaseParts{"", "-wal", "-shm", "-journal"};

std::filesystem::path with_suffix(std::filesystem::path path, std::string_view suffix);
// What is made is for its owner alone, since it may hold hashes of passwords.
net::Descriptor open_private_file(const std::filesystem::path& path, int flags);
// Makes it, for its owner alone, unless it is there.
void make_private_folder(const std::filesystem::path& path);

class DraftFile {
 public:
  // It starts empty, beside the goal.
  explicit DraftFile(const std::filesystem::path& goal);
  DraftFile(const DraftFile&) = delete;
  // Deletes it, unless it was published, and whatever SQLite has made beside it.
  ~DraftFile();

  const std::filesystem::path& path() const { return path_; }
  void save_to_disk() const;
  // Saves it, and gives it the goal's name.
  void publish() const;

 private:
  std::filesystem::path goal_;
  std::filesystem::path path_;
};

}  // namespace coil::server
