// Keeps replays in the database, with the module that plays them, and makes files of them again.
#pragma once

#include <filesystem>
#include <span>
#include <string>

#include "server/base/log.hpp"
#include "server/config/settings.hpp"
#include "server/http/web_files.hpp"
#include "server/store/replays.hpp"

namespace coil::server {

// This build's replay.wasm, gzipped. Empty if the files lack it.
std::string_view playback_module_in(std::span<const WebFile> files);

// A key that cannot be worked out without the secret.
std::string replay_key_from(std::string_view secret);

// Any thread may use it.
class ReplayArchive {
 public:
  ReplayArchive(const Settings& settings, std::span<const WebFile> files);

  // Replays leave the last of a data folder's disk to accounts and results. It logs a lack of
  // space.
  bool has_space();
  // Call it in a transaction. It sets the time of recording. A key that is there already is kept.
  void save(Sql& sql, ReplayEntry entry, std::span<const replay::Part> parts) const;
  std::string file_of(Sql& sql, const ReplayEntry& entry) const;

 private:
  const std::filesystem::path folder_;  // empty with PostgreSQL
  const std::string_view module_;
  RareWarning no_space_;
};

}  // namespace coil::server
