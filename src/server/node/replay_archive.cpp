#include "server/node/replay_archive.hpp"

#include <fmt/core.h>

#include "replay/block.hpp"
#include "server/base/secrets.hpp"

namespace coil::server {

std::string_view playback_module_in(std::span<const WebFile> files) {
  for (const WebFile& file : files) {
    if (file.path.starts_with("/assets/replay-") && file.path.ends_with(".wasm.gz"))
      return file.bytes;
  }
  return {};
}

std::string replay_key_from(std::string_view secret) {
  constexpr std::size_t kKeyLength = 20;
  return digest(fmt::format("replay {}", secret)).substr(0, kKeyLength);
}

ReplayArchive::ReplayArchive(const Settings& settings, std::span<const WebFile> files)
    : folder_(settings.database_url.text.empty() ? settings.data : ""),
      module_(playback_module_in(files)) {}

bool ReplayArchive::has_space() {
  constexpr std::uintmax_t kSpareMegabytes = 100;
  if (folder_.empty()) return true;
  std::error_code unknown;  // the space then counts as endless
  if (std::filesystem::space(folder_, unknown).available >= kSpareMegabytes * 1'000'000)
    return true;
  no_space_.log(fmt::format("Replays are being lost: the data folder's disk has under {} MB free.",
                            kSpareMegabytes));
  return false;
}

void ReplayArchive::save(Sql& sql, ReplayEntry entry, std::span<const replay::Part> parts) const {
  entry.header.recorded_at = unix_now();
  if (!add_replay(sql, entry)) return;
  if (!module_.empty()) add_replay_module(sql, entry.header.playback, module_);
  for (int number = 0; number < std::ssize(parts); ++number) {
    append_replay_part(sql, entry.key, number, parts[number]);
  }
}

std::string ReplayArchive::file_of(Sql& sql, const ReplayEntry& entry) const {
  std::string file = replay::write_file({entry.header, replay_parts(sql, entry.key)});
  // This build's module may have mended what an earlier one with the same id drew wrongly.
  if (entry.header.playback == replay::playback_id()) return file.append(module_);
  return file.append(replay_module(sql, entry.header.playback));
}

}  // namespace coil::server
