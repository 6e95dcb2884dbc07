// Fifty logins a second, beside a room of 500 players.
#include <future>

#include <fmt/core.h>

#include "bench/services/rig.hpp"

namespace coil::bench {

void measure_logins() {
  constexpr int kSeconds = 30;
  constexpr int kPerSecond = 50;
  constexpr int kAccounts = 20;
  const MeasuredServer server;
  for (int i = 0; i < kAccounts; ++i) {
    peer::Browser(server.port).sign_up(fmt::format("Account {}", i));
  }
  peer::Process load(fmt::format("load --url http://127.0.0.1:{} --players 500 --seconds {} --json",
                                 server.port, kSeconds));
  load.wait_for_line("measuring");

  std::vector<std::future<std::pair<int, double>>> attempts;
  const Clock::time_point start = Clock::now();
  for (int i = 0; i < kSeconds * kPerSecond; ++i) {
    std::this_thread::sleep_until(start + i * std::chrono::milliseconds(1000 / kPerSecond));
    attempts.push_back(std::async(std::launch::async, [&server, i] {
      const Clock::time_point sent = Clock::now();
      const auto reply =
          peer::Browser(server.port).log_in(fmt::format("Account {}", i % kAccounts));
      return std::pair(reply.status, ms_since(sent));
    }));
  }
  std::map<int, std::vector<double>> times;
  for (auto& attempt : attempts) {
    const auto [status, ms] = attempt.get();
    times[status].push_back(ms);
  }
  const double seconds = ms_since(start) / 1000;
  for (const auto& [status, all] : times) {
    report(fmt::format("status {}: a second", status), static_cast<double>(all.size()) / seconds);
    report(fmt::format("status {}: p99 ms", status), percentile(all, 0.99));
  }
  const peer::Reply room{.body = load.wait_for_line("gap_p99_ms")};
  for (const char* figure : {"gap_p99_ms", "updates_per_s", "desyncs", "errors"}) {
    report(fmt::format("room: {}", figure), std::stod(room.json(figure)));
  }
  report("server: peak MB", server.peak_megabytes());
}

}  // namespace coil::bench
