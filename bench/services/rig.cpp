#include "bench/services/rig.hpp"

#include <algorithm>
#include <map>

#include <fmt/core.h>

#include "net/open_files.hpp"

namespace coil::bench {

double ms_since(Clock::time_point start) {
  return std::chrono::duration<double, std::milli>(Clock::now() - start).count();
}

double percentile(std::vector<double> values, double share) {
  std::ranges::sort(values);
  return values.at(static_cast<std::size_t>(share * static_cast<double>(values.size() - 1)));
}

void report(const std::string& name, double value) {
  fmt::print("{:<44}{:.2f}\n", name, value);
}

MeasuredServer::MeasuredServer(const std::string& flags)
    : process("serve --port 0 --config " COIL_SOURCE_DIR
              "/bench/reference.toml "
              "--set log_level=warning " +
              flags) {}

double MeasuredServer::cpu_seconds() const {
  clockid_t clock = 0;
  timespec time{};
  clock_getcpuclockid(process.id(), &clock);
  clock_gettime(clock, &time);
  return static_cast<double>(time.tv_sec) + 1e-9 * static_cast<double>(time.tv_nsec);
}

double MeasuredServer::peak_megabytes() const {
  std::ifstream status(fmt::format("/proc/{}/status", process.id()));
  std::string word;
  while (status >> word && word != "VmHWM:") {
  }
  double kilobytes = 0;
  status >> kilobytes;
  return kilobytes / 1000;
}

}  // namespace coil::bench

int main(int argc, char** argv) {
  using namespace coil::bench;
  const std::map<std::string, void (*)()> benchmarks{
      {"logins", measure_logins},   {"chat", measure_chat},       {"ranks", measure_ranks},
      {"console", measure_console}, {"results", measure_results}, {"features", measure_features}};
  if (argc != 2 || !benchmarks.contains(argv[1])) {
    fmt::print(stderr, "Name one of: logins, chat, ranks, console, results, features\n");
    return 2;
  }
  coil::net::raise_open_file_limit();
  benchmarks.at(argv[1])();
}
