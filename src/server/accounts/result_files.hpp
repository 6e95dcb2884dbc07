// Files in the data folder that keep results which the database could not take before a stop.
#pragma once

#include <filesystem>

#include "server/store/records.hpp"

namespace coil::server {

// Nodes may share a folder, and read each other's files: a game that is stored twice counts once.
class ResultFiles {
 public:
  // `database_tag` tells this database's files from another's.
  ResultFiles(std::filesystem::path folder, std::string_view database_tag);

  // Sets space aside, so that write() works on a disk that has since filled up.
  void reserve_space() const;
  // The games in all files that are there now. A file that cannot be read is logged, and left.
  std::vector<Game> read();
  // Deletes the files that read() took its games from.
  void remove_read();
  // Makes a new file, logs what happened, and says how many of the games fitted in it.
  std::size_t write(std::span<const Game> games) const;

 private:
  std::filesystem::path folder_;
  std::string prefix_;
  std::vector<std::filesystem::path> read_;
};

}  // namespace coil::server
