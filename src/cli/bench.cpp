#include "cli/bench.hpp"

#include <CLI/App.hpp>

#include "cli/bench_bots.hpp"
#include "cli/bench_sim.hpp"

namespace coil::cli {

void add_bench_command(CLI::App& app) {
  CLI::App* bench = app.add_subcommand("bench", "Measure the simulation")->require_subcommand(1);
  const auto json = std::make_shared<bool>();

  CLI::App* sim = bench->add_subcommand("sim", "Time each system in an arena of bots");
  const auto options = std::make_shared<SimOptions>();
  sim->option_defaults()->always_capture_default();
  sim->add_option("--snakes", options->snakes, "Snakes in the arena.")
      ->check(CLI::Range(1, 50'000));
  sim->add_option("--ticks", options->ticks, "Ticks to time.")->check(CLI::Range(1, 1'000'000));
  sim->add_option("--seed", options->seed, "The same seed plays the same game.");
  sim->add_flag("--json", *json, "Print JSON.");
  sim->callback([=] { print_report(bench_sim(*options), *json); });

  CLI::App* bots = bench->add_subcommand("bots", "Score easy, medium and hard bots in one arena");
  const auto tournament = std::make_shared<arena::Tournament>();
  bots->option_defaults()->always_capture_default();
  bots->add_option("--seconds", tournament->seconds, "Game time to play.")
      ->check(CLI::Range(1, 86'400));
  bots->add_option("--seed", tournament->seed, "The same seed plays the same game.");
  bots->add_flag("--json", *json, "Print JSON.");
  bots->callback([=] { print_report(bench_bots(*tournament), *json); });
}

}  // namespace coil::cli
