#include "server/store/backups.hpp"

#include <algorithm>

#include <fmt/chrono.h>
#include <fnmatch.h>

#include "server/log.hpp"
#include "server/start_error.hpp"
#include "server/store/data_folder.hpp"
#include "server/text.hpp"

namespace coil::server {
namespace {

// They sort by age.
std::string backup_name(UnixTime time) {
  return fmt::format("coil-{:%Y-%m-%d-%H%M%S}Z.db", fmt::gmtime(time));
}

std::vector<std::string> list_backups(const std::filesystem::path& folder) {
  std::vector<std::string> names;
  for (const auto& entry : std::filesystem::directory_iterator(folder)) {
    const std::string name = entry.path().filename();
    if (fnmatch("coil-[0-9]*-[0-9][0-9]-[0-9][0-9]-[0-9]*Z.db", name.c_str(), 0) == 0)
      names.push_back(name);
  }
  std::ranges::sort(names);
  return names;
}

}  // namespace

void back_up_if_due(const Settings& settings, UnixTime now) {
  const BackupSettings& backup = settings.backup;
  const std::filesystem::path folder =
      backup.folder.path.empty() ? settings.data + "/backups" : backup.folder.path;
  if (create_directories(folder)) permissions(folder, std::filesystem::perms::owner_all);

  const std::string fresh = backup_name(now);
  std::vector<std::string> names = list_backups(folder);
  // One from a clock that was ahead neither holds new ones up nor pushes them out.
  std::erase_if(names, [&](const std::string& name) { return name > fresh; });
  if (!names.empty() && names.back() > backup_name(now - UnixTime{3600} * backup.hours)) return;

  const DataFolder data(settings.data);
  // The disk may be the database's own, which must not be filled.
  if (space(folder).available < 2 * file_size(data.database())) {
    throw StartError(fmt::format("No backup was made, since {} has too little space.",
                                 in_quotes(folder.string())));
  }
  data.back_up(folder / fresh);
  log_info(fmt::format("Backed up the database to {}.", in_quotes((folder / fresh).string())));
  for (int i = 0; i <= std::ssize(names) - backup.keep; ++i) {
    remove(folder / names[i]);
  }
}

}  // namespace coil::server
