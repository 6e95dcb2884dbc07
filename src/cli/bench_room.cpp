#include "cli/bench_room.hpp"

#include <chrono>

#include <fmt/core.h>

#include "load/local_load.hpp"
#include "server/base/thread_workers.hpp"
#include "server/metrics/stopwatch.hpp"

namespace coil::cli {

boost::json::object bench_room(const RoomBenchOptions& options) {
  server::ThreadWorkers workers(options.threads);
  load::LocalLoad load(options.players, workers.count() > 1 ? &workers : nullptr,
                       match::open_arena_settings(options.mode), options.power_ups);
  const int ticks = options.seconds * load.room().world().rules.tick_rate;
  server::Stopwatch stopwatch;
  for (int tick = 0; tick < ticks; ++tick) {
    stopwatch.resume();
    load.serve(&stopwatch);
    load.play();
  }
  if (load.faults().desyncs > 0 || !load.faults().errors.empty()) {
    throw std::runtime_error("There were desyncs or errors.");
  }

  const double player_seconds = static_cast<double>(options.players) * options.seconds;
  boost::json::object by_system;
  double total_us = 0;
  for (const auto& [system, spent] : stopwatch.laps()) {
    const double spent_us = std::chrono::duration<double, std::micro>(spent).count();
    by_system[system] = spent_us / player_seconds;
    total_us += spent_us;
  }
  return {
      {"players", options.players},
      {"mode", match::kModeKeys[options.mode]},
      {"threads", workers.count()},
      {"ticks", ticks},
      {"us_per_player_s", total_us / player_seconds},
      {"tick_ms_mean", total_us / 1000 / ticks},
      {"by_system", by_system},
      {"bytes_per_player_s", static_cast<double>(load.counters().payload_bytes) / player_seconds},
      {"hash", fmt::format("{:016x}", load.room().match().hash())}};
}

}  // namespace coil::cli
