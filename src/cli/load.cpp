#include "cli/load.hpp"

#include <csignal>

#include <CLI/App.hpp>
#include <fmt/core.h>

#include "cli/report.hpp"
#include "load/load_run.hpp"
#include "net/open_files.hpp"
#include "server/base/text.hpp"

namespace coil::cli {
namespace {

void print_progress(const load::Progress& progress) {
  fmt::print(
      stderr,
      "{:<9} {:4.0f} s  {} connected  {} alive  {:.1f} updates/s  {} desyncs  {} kinds of error\n",
      progress.measuring ? "measuring" : "joining", progress.seconds, progress.connected,
      progress.alive, progress.updates_per_s, progress.faults.desyncs,
      progress.faults.errors.size());
}

volatile std::sig_atomic_t interrupted = 0;

// Ctrl+C ends the load with its report. A second one ends it at once.
void note_interrupt(int signal) {
  interrupted = 1;
  std::signal(signal, SIG_DFL);
}

void run(load::LoadOptions options, bool json) {
  std::signal(SIGINT, note_interrupt);
  options.is_interrupted = [] { return interrupted != 0; };
  const std::size_t files = net::raise_open_file_limit();
  const std::size_t needed = options.players + options.players / 2 + 64;
  if (files < needed) {
    throw std::runtime_error(fmt::format("{} players need {} open files, and the hard limit is {}.",
                                         options.players, needed, files));
  }
  const load::Outcome outcome = load::run_load(options, print_progress);
  print_report(outcome.report, json);
  for (const auto& [cause, count] : outcome.faults.errors) {
    fmt::print(stderr, "{} times: {}\n", count, server::in_quotes(cause));
  }
  if (outcome.faults.desyncs > 0) throw std::runtime_error("There were desyncs.");
  if (!outcome.faults.errors.empty()) throw std::runtime_error("There were errors.");
}

}  // namespace

void add_load_command(CLI::App& app) {
  CLI::App* command =
      app.add_subcommand("load", "Load a server of your own with simulated players");
  const auto options = std::make_shared<load::LoadOptions>();
  const auto json = std::make_shared<bool>();
  command->option_defaults()->always_capture_default();
  command->add_option("--url", options->target.url,
                      "The server. For HTTPS, SSL_CERT_FILE may name an authority to trust.");
  command->add_option("--room", options->target.rooms,
                      "The code of the room to join. With several, the players take turns.");
  command->add_option("--join-code", options->target.join_code,
                      "The server's join code, if it has one.");
  command->add_option("--players", options->players, "Well-behaved players.")
      ->check(CLI::Range(1, 50'000));
  command
      ->add_option("--seconds", options->seconds,
                   "How long to measure, once all have joined. Ctrl+C ends it early.")
      ->check(CLI::Range(1, 86'400));
  command
      ->add_option("--inputs", options->inputs_a_second, "Changes of steering a second, for each.")
      ->check(CLI::Range(1, 240));
  command
      ->add_option("--verifiers", options->verifiers,
                   "Players that keep a whole replica, and verify checksums.")
      ->check(CLI::Range(1, 50'000));
  command->add_flag("--chaos", options->chaos,
                    "Add a tenth more players, who drop, stall, garble, flood and reconnect.");
  command->add_flag("--json", *json, "Print the report as JSON.");
  command->callback([=] { run(*options, *json); });
}

}  // namespace coil::cli
