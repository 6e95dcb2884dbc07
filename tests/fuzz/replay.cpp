// Whatever a replay file holds, it is either refused, or can be checked and watched without a
// crash.
#include <memory>

#include <fuzzer/FuzzedDataProvider.h>

#include "replay/recorder.hpp"
#include "tests/match/random_game.hpp"
#include "wasm/replay_viewer.hpp"

using namespace coil;

namespace {

// Short and small, with every kind of command. Damaging it reaches what random bytes never would.
replay::Replay record_real_game() {
  match::MatchOptions options = match::crowded_match();
  options.bots.count = 2;
  options.rules.food_density = 8;
  match::Match match(options, 1);
  match::RandomCommands random(1);
  replay::Recorder recorder;
  for (int tick = 1; tick <= 30; ++tick) {
    std::vector<match::Command> commands;
    for (int more = 0; more < 12; ++more) {
      std::ranges::copy(random.next(match), std::back_inserter(commands));
    }
    recorder.step(match, commands);
    if (tick % 10 == 0) recorder.flush();
  }
  replay::Replay whole{{.playback = replay::playback_id()}};
  for (const replay::RecordedBlock& recorded : recorder.finished) {
    whole.parts.push_back(to_part(recorded.block));
  }
  return whole;
}

void damage(std::string& bytes, FuzzedDataProvider& input) {
  // From the end, where a block's commands are.
  const auto back = input.ConsumeIntegralInRange<std::size_t>(0, bytes.size());
  const std::string patch = input.ConsumeBytesAsString(input.ConsumeIntegralInRange(1, 8));
  bytes.replace(bytes.size() - back, input.ConsumeBool() ? patch.size() : 0, patch);
}

// Thousands of bots, or a field full of food, would be valid but slow.
bool is_quick(replay::Playback& playback) {
  while (!playback.has_ended() && playback.step() != replay::Playback::Step::kDamaged) {
    if (playback.match().state().bots.count > 50 || playback.tick() > 200) return false;
  }
  return true;
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const replay::Replay real = record_real_game();
  FuzzedDataProvider input(data, size);
  replay::Replay changed = real;
  changed.header.first_tick = input.ConsumeIntegral<std::uint8_t>();
  const bool damages_file = input.ConsumeBool();
  while (!damages_file && input.remaining_bytes() > 0) {
    replay::Part& part =
        changed.parts[input.ConsumeIntegralInRange<std::size_t>(0, real.parts.size() - 1)];
    if (input.ConsumeIntegral<std::uint8_t>() == 1 && !part.names.empty()) part.names.pop_back();
    damage(part.data, input);
  }

  // The hash is made to fit, or every change would stop at it.
  constexpr std::size_t kBodyStart = 24;
  std::string file = write_file(changed);
  while (input.remaining_bytes() > 0) {
    damage(file, input);
  }
  const std::uint64_t hash = engine::hash_bytes(replay::bytes_of(file).subspan(kBodyStart));
  std::memcpy(&file[kBodyStart - sizeof hash], &hash, sizeof hash);

  auto read = replay::read_file(replay::bytes_of(file));
  if (!std::holds_alternative<replay::File>(read)) return 0;
  auto opened = replay::Playback::open(std::move(std::get<replay::File>(read).replay));
  auto* playback = std::get_if<replay::Playback>(&opened);
  if (playback == nullptr || !is_quick(*playback)) return 0;
  playback->verify();

  const auto viewer = std::make_unique<wasm::ReplayViewer>(std::move(*playback));
  viewer->describe();
  for (const double seconds : {0.0, 0.3, 9.0, 0.1}) {
    if (!viewer->draw({.seconds = seconds, .subject = 1, .with_overview = true})) break;
  }
  return 0;
}
