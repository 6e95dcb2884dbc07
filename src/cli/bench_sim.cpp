#include "cli/bench_sim.hpp"

#include <chrono>

#include <fmt/core.h>

#include "arena/bot_game.hpp"
#include "arena/snapshot.hpp"
#include "server/metrics/stopwatch.hpp"

namespace coil::cli {
namespace {

// Snakes of over 60 segments from the start, and long enough for all the first shields to end.
constexpr int kStartMass = 460;
constexpr int kWarmUpTicks = 150;

}  // namespace

boost::json::object bench_sim(const SimOptions& options) {
  arena::Arena arena({.start_mass = kStartMass}, options.snakes, options.seed);
  for (int tick = 0; tick < kWarmUpTicks; ++tick) {
    fill_with_bots(arena, options.snakes);
    arena.tick();
  }

  server::Stopwatch stopwatch;
  std::size_t deaths = 0;
  for (int tick = 0; tick < options.ticks; ++tick) {
    fill_with_bots(arena, options.snakes);
    stopwatch.resume();
    arena.tick(&stopwatch);
    deaths += arena.world().deaths.size();
  }

  fill_with_bots(arena, options.snakes);
  double segments = 0;
  for (const arena::Body& body : arena.world().bodies.rows()) {
    segments += body.count;
  }
  const double snake_ticks = static_cast<double>(options.snakes) * options.ticks;
  boost::json::object by_system;
  double total_us = 0;
  for (const auto& [system, spent] : stopwatch.laps()) {
    const double spent_us = std::chrono::duration<double, std::micro>(spent).count();
    by_system[system] = spent_us / snake_ticks;
    // The bots stand in for players, whose thinking costs a server nothing.
    if (system != "bots") total_us += spent_us;
  }
  return {{"snakes", options.snakes},
          {"ticks", options.ticks},
          {"segments_mean", segments / options.snakes},
          {"deaths", deaths},
          {"us_per_snake_tick", total_us / snake_ticks},
          {"by_system", by_system},
          {"hash", fmt::format("{:016x}", hash_of(arena.world()))}};
}

}  // namespace coil::cli
