#include "cli/replay.hpp"

#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include "cli/report.hpp"
#include "cli/stored_module.hpp"
#include "replay/playback.hpp"
#include "server/base/files.hpp"
#include "server/base/text.hpp"

namespace coil::cli {
namespace {

using replay::Fault;

std::string_view explain(Fault fault) {
  switch (fault) {
    case Fault::kNotAReplay:
      return "it is not a Coil replay";
    case Fault::kTooLarge:
      return "it is larger than any replay";
    case Fault::kCut:
      return "its end is cut off";
    case Fault::kNewerFormat:
      return "it needs a newer release of Coil";
    case Fault::kDiverges:
      return "it does not play out as it was recorded";
    default:
      return "it is damaged";
  }
}

std::variant<ReplayEnd, Fault> play_file(std::string_view bytes) {
  auto read = replay::read_file(replay::bytes_of(bytes));
  if (const Fault* fault = std::get_if<Fault>(&read)) return *fault;
  auto& [recording, packed_module] = std::get<replay::File>(read);
  const auto module = unpack_module(packed_module);
  if (const Fault* fault = std::get_if<Fault>(&module)) return *fault;
  if (recording.header.playback != replay::playback_id())
    return play_with_module(std::get<std::string>(module), bytes, recording.parts.size());

  auto opened = replay::Playback::open(std::move(recording));
  if (const Fault* fault = std::get_if<Fault>(&opened)) return *fault;
  auto& playback = std::get<replay::Playback>(opened);
  if (const std::optional<Fault> fault = playback.verify()) return *fault;
  return ReplayEnd{playback.match().world().tick, playback.match().hash()};
}

boost::json::object check_file(const std::string& path) {
  const auto played = play_file(server::read_bytes(path, "replay", replay::kMaxFileBytes));
  if (const Fault* fault = std::get_if<Fault>(&played)) {
    throw std::runtime_error(
        fmt::format("Cannot play {}: {}.", server::in_quotes(path), explain(*fault)));
  }
  const auto [ticks, hash] = std::get<ReplayEnd>(played);
  return {{"ticks", ticks}, {"hash", fmt::format("{:016x}", hash)}};
}

}  // namespace

void add_replay_command(CLI::App& app) {
  CLI::App* check = app.add_subcommand("replay", "Work with .coil files")
                        ->require_subcommand(1)
                        ->add_subcommand("check", "Play a replay to its end, and print its hash");
  const auto path = std::make_shared<std::string>();
  const auto json = std::make_shared<bool>();
  check->add_option("file", *path, "A .coil file, of this release or of any other.")->required();
  check->add_flag("--json", *json, "Print JSON.");
  check->callback([=] { print_report(check_file(*path), *json); });
}

}  // namespace coil::cli
