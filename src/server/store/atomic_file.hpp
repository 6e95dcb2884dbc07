// A file that is written under a temporary name, and renamed once it is complete and on disk. Every
// function here throws StartError on failure.
#pragma once

#include <array>
#include <filesystem>

#include "net/descriptor.hpp"

namespace coil::server {

// The suffix of each file that belongs to a SQLite database.
inline constexpr std::array kSqliteFileSuffixes{"", "-wal", "-shm", "-journal"};

std::filesystem::path with_suffix(std::filesystem::path path, std::string_view suffix);
// A file that this creates is accessible only to its owner, because it may hold secrets.
net::Descriptor open_private_file(const std::filesystem::path& path, int flags);
// Creates the folder, accessible only to its owner, unless it exists.
void make_private_folder(const std::filesystem::path& path);

class AtomicFile {
 public:
  // Creates an empty temporary file in the folder of `target`.
  explicit AtomicFile(const std::filesystem::path& target);
  AtomicFile(const AtomicFile&) = delete;
  // Deletes the temporary file if it was not committed, and any files that SQLite made beside it.
  ~AtomicFile();

  const std::filesystem::path& path() const { return path_; }
  void sync() const;
  // Syncs the file to disk, and renames it to the target.
  void commit() const;

 private:
  std::filesystem::path target_;
  std::filesystem::path path_;
};

}  // namespace coil::server
