#include "server/admin/process_figures.hpp"

#include <ctime>
#include <fstream>

#include "server/cores.hpp"

namespace coil::server {
namespace {

std::int64_t status_figure(std::string_view label) {
  std::ifstream status("/proc/self/status");
  std::string word;
  while (status >> word && word != label) {
  }
  std::int64_t figure = 0;
  status >> figure;
  return figure;
}

// Files come and go meanwhile, as during a backup.
std::uintmax_t bytes_in(const std::filesystem::path& folder) {
  std::uintmax_t bytes = 0;
  std::error_code gone;
  for (const auto& entry : std::filesystem::directory_iterator(folder, gone)) {
    const std::uintmax_t size = entry.file_size(gone);
    bytes += gone ? 0 : size;
  }
  return bytes;
}

}  // namespace

boost::json::object process_figures() {
  return {{"cpu_seconds", static_cast<double>(std::clock()) / CLOCKS_PER_SEC},
          {"cores", usable_cores()},
          {"memory_bytes", 1024 * status_figure("VmRSS:")},
          {"threads", status_figure("Threads:")}};
}

void add_disk_figures(const std::filesystem::path& data_folder, boost::json::object& figures) {
  figures["data_bytes"] = bytes_in(data_folder);
  figures["disk_free_bytes"] = space(data_folder).available;
}

}  // namespace coil::server
