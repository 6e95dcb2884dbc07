// The doctor's checks of what is stored: the data folder, the database and the backups.
#include <filesystem>

#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/doctor_checks.hpp"
#include "server/base/text.hpp"
#include "server/store/account_search.hpp"
#include "server/store/backups.hpp"

namespace coil::cli {
namespace {

using namespace coil::server;
using enum Finding::Level;
namespace fs = std::filesystem;

constexpr std::uintmax_t kLowDiskBytes = 500'000'000;
constexpr UnixTime kSecondsInHour = 3600;

// A folder that does not exist yet is made inside this one.
fs::path nearest_existing(const fs::path& path) {
  std::error_code ignored;
  return exists(path, ignored) ? path : nearest_existing(absolute(path).parent_path());
}

bool can_write_in(const fs::path& folder) {
  const fs::path existing = nearest_existing(folder);
  return is_directory(existing) && access(existing.c_str(), R_OK | W_OK | X_OK) == 0;
}

struct stat status_of(const fs::path& path) {
  struct stat status{};
  stat(path.c_str(), &status);
  return status;
}

}  // namespace

Findings check_data_folder(const Settings& settings) {
  const fs::path folder = settings.data;
  const std::string name = in_quotes(settings.data);
  if (!can_write_in(folder)) {
    return {
        {kProblem, fmt::format("This user cannot write to {}. Run this as the server's user, or "
                               "choose another folder with --data.",
                               name)}};
  }
  if (!exists(folder)) return {{kOk, fmt::format("The first start will make {}.", name)}};

  Findings findings;
  const struct stat own = status_of(folder);
  for (const fs::path& file : fs::directory_iterator(folder)) {
    if (status_of(file).st_uid == own.st_uid || file.filename() == "lost+found") continue;
    if (geteuid() != 0 && access(file.c_str(), R_OK | W_OK) == 0) continue;
    findings.push_back({kWarning, fmt::format("{} has another owner than its folder, so the server "
                                              "may be unable to use it. Change that with chown.",
                                              in_quotes(file.string()))});
  }
  if ((own.st_mode & S_IRWXO) != 0) {
    findings.push_back(
        {kWarning, fmt::format("Other users can look into {0}. Run: chmod 700 {0}", name)});
  }
  const std::uintmax_t free = space(folder).available;
  const std::string room = fmt::format("The disk of {} has {} MB free.", name, free / 1'000'000);
  findings.push_back(free < kLowDiskBytes ? Finding{kWarning, room + " Make more room."}
                                          : Finding{kOk, room});
  return findings;
}

Findings check_database(const Database& database) {
  if (!database.exists()) {
    return {{kWarning, fmt::format("No server has used {} yet. If one is running, give this "
                                   "command the same --config or --data.",
                                   database.name())}};
  }
  database.check();
  Findings findings{{kOk, fmt::format("Checked {}.", database.name())}};
  if (!has_admin_besides(*database.connect(), 0)) {
    findings.push_back({kWarning, "There is no admin. Open the link that the server prints."});
  }
  return findings;
}

Findings check_backups(const Settings& settings) {
  if (!settings.database_url.text.empty()) {
    return {{kWarning, "Coil does not back PostgreSQL up. Make sure that pg_dump does."}};
  }
  if (settings.backup.hours == 0) return {{kWarning, "They are off. Set backup.hours = 24."}};
  const DataFolder data(settings.data);
  const Backups backups(data, settings.backup);
  const std::string folder = in_quotes(backups.folder().string());
  if (!can_write_in(backups.folder())) {
    return {{kProblem, fmt::format("This user cannot write to {}. Change backup.folder.", folder)}};
  }
  if (!data.exists()) return {{kOk, "The first start will make one."}};
  const std::optional<UnixTime> newest = backups.newest(unix_now());
  if (!newest) {
    return {{kProblem, fmt::format("There is none in {}. The server's log says why.", folder)}};
  }
  const UnixTime hours = (unix_now() - *newest) / kSecondsInHour;
  std::string text = fmt::format("The newest in {} is {} hours old.", folder, hours);
  if (hours > settings.backup.hours) return {{kProblem, text + " The server's log says why."}};
  if (status_of(backups.folder()).st_dev == status_of(data.path()).st_dev) {
    text += " It is on the database's disk, so copy it to another machine too.";
  }
  return {{kOk, text}};
}

}  // namespace coil::cli
