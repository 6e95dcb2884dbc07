#include "cli/bench.hpp"

#include <CLI/App.hpp>

#include "cli/bench_bots.hpp"
#include "cli/bench_grid.hpp"
#include "cli/bench_match.hpp"
#include "cli/bench_room.hpp"
#include "cli/bench_sim.hpp"
#include "grid/board.hpp"

namespace coil::cli {
namespace {

void add_grid_bench(CLI::App& command, const GridOptions& defaults,
                    boost::json::object (*run)(const GridOptions&)) {
  const auto options = std::make_shared<GridOptions>(defaults);
  const auto json = std::make_shared<bool>();
  command.option_defaults()->always_capture_default();
  command.add_option("--size", options->size, "Cells along a side of the board; even.")
      ->check(CLI::Range(grid::kMinSize, grid::kMaxSize));
  command.add_option("--games", options->games, "Games to play.")->check(CLI::Range(1, 100'000));
  command.add_option("--seed", options->seed, "The same seed plays the same games.");
  command.add_flag("--json", *json, "Print JSON.");
  command.callback([=] {
    if (options->size % 2 != 0) throw CLI::ValidationError("--size", "must be even");
    print_report(run(*options), *json);
  });
}

void add_mode_options(CLI::App& command, match::ModeIndex& mode, bool& power_ups) {
  const auto choose = [&mode](const std::string& key) { mode = *match::find_mode(key); };
  command.add_option_function<std::string>("--mode", choose, "The game mode.")
      ->check(
          CLI::IsMember(std::vector<std::string>(match::kModeKeys.begin(), match::kModeKeys.end())))
      ->default_str("free");
  command.add_flag("--power-ups", power_ups, "Play with power-ups.");
}

void add_match_bench(CLI::App& command) {
  const auto round = std::make_shared<match::BotRound>();
  const auto json = std::make_shared<bool>();
  command.option_defaults()->always_capture_default();
  add_mode_options(command, round->mode, round->power_ups);
  command.add_option("--teams", round->teams, "Teams, in a mode that can have them.")
      ->check(CLI::Range(0, arena::kMaxTeams));
  command.add_option("--bots", round->bots, "Bots in the round.")
      ->check(CLI::Range(1, match::BotSettings::kMaxCount));
  command.add_option("--seconds", round->seconds, "Game time that the round lasts.")
      ->check(CLI::Range(1, 3600));
  command.add_option("--seed", round->seed, "The same seed plays the same game.");
  const auto seeds = std::make_shared<int>(1);
  CLI::Option* many =
      command
          .add_option("--seeds", *seeds, "With more than one, count who wins over so many seeds.")
          ->check(CLI::Range(1, 100'000));
  const auto replay = std::make_shared<std::string>();
  command.add_option("--record", *replay, "Write the round to this .coil file.")->excludes(many);
  command.add_flag("--json", *json, "Print JSON.");
  command.callback([=] {
    print_report(*seeds > 1 ? bench_wins(*round, *seeds) : bench_match(*round, *replay), *json);
  });
}

void add_room_bench(CLI::App& command) {
  const auto options = std::make_shared<RoomBenchOptions>();
  const auto json = std::make_shared<bool>();
  command.option_defaults()->always_capture_default();
  command.add_option("--players", options->players, "Simulated players in the room.")
      ->check(CLI::Range(1, 50'000));
  command
      .add_option("--threads", options->threads, "Threads for a tick, up to the number of cores.")
      ->check(CLI::Range(1, 1024));
  command.add_option("--seconds", options->seconds, "Game time to measure, once all have joined.")
      ->check(CLI::Range(1, 86'400));
  add_mode_options(command, options->mode, options->power_ups);
  command.add_flag("--json", *json, "Print JSON.");
  command.callback([=] { print_report(bench_room(*options), *json); });
}

}  // namespace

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

  add_room_bench(
      *bench->add_subcommand("room", "Time a room of simulated players, with no sockets"));
  add_match_bench(*bench->add_subcommand("match", "Play one round of bots, and print its hash"));
  add_grid_bench(
      *bench->add_subcommand("grid", "Count the steps in which the solo AI fills a board"),
      {.size = 30, .games = 100}, bench_grid);
  add_grid_bench(*bench->add_subcommand("battle", "Play the hard grid AI against easy and medium"),
                 {.size = 40, .games = 200}, bench_battle);
}

}  // namespace coil::cli
