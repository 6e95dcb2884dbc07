#include "server/admin/process_stats.hpp"

#include <ctime>
#include <fstream>

#include "server/base/cores.hpp"

namespace coil::server {
namespace {

std::int64_t proc_status_value(std::string_view label) {
  std::ifstream status("/proc/self/status");
  std::string word;
  while (status >> word && word != label) {
  }
  std::int64_t figure = 0;
  status >> figure;
  return figure;
}

}  // namespace

boost::json::object process_stats() {
  return {{"cpu_seconds", static_cast<double>(std::clock()) / CLOCKS_PER_SEC},
          {"cores", usable_cores()},
          {"memory_bytes", 1024 * proc_status_value("VmRSS:")},
          {"threads", proc_status_value("Threads:")}};
}

void add_disk_stats(const FolderStatus& folder, boost::json::object& stats) {
  stats["data_bytes"] = folder.data_bytes;
  stats["disk_free_bytes"] = folder.disk_free_bytes;
  boost::json::object& backup = stats["backup"].emplace_object();
  if (folder.newest_backup) backup["age_seconds"] = unix_now() - *folder.newest_backup;
  if (!folder.backup_failure.empty()) backup["failure"] = folder.backup_failure;
}

}  // namespace coil::server
