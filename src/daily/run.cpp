#include "daily/run.hpp"

#include "replay/recorder.hpp"

namespace coil::daily {
namespace {

match::Command command_of(std::uint32_t code, const match::Match& match) {
  if (code == kSpawn) return match::Spawn{kPlayer};
  const match::Player* player = match.state().find(kPlayer);
  return match::SteerSnake{player != nullptr ? player->snake : engine::Id{},
                           {static_cast<std::uint16_t>(code % kBoost), code >= kBoost}};
}

}  // namespace

void add_to_run(Run& run, std::uint32_t tick, std::span<const match::Command> commands) {
  for (const match::Command& command : commands) {
    if (std::holds_alternative<match::Spawn>(command)) run.push_back({tick, kSpawn});
    if (const auto* steering = std::get_if<match::SteerSnake>(&command)) {
      run.push_back({tick, steering->steer.heading + (steering->steer.boost ? kBoost : 0)});
    }
  }
}

Outcome play_run(const Challenge& challenge, const Run& run, const match::Profile& profile,
                 match::AccountId account) {
  match::Match match(match_options(challenge), challenge.seed);
  replay::Recorder recorder;
  std::vector<match::Command> commands{match::Join{kPlayer, {.account = account}, profile},
                                       match::SetActive{kPlayer, true}};
  auto next = run.begin();
  do {
    for (; next != run.end() && next->tick <= match.world().tick + 1; ++next) {
      commands.push_back(command_of(next->code, match));
    }
    recorder.step(match, commands);
    commands.clear();
  } while (match.round().is_running());

  const auto& results = match.state().results;
  const auto own = std::ranges::find(results, kPlayer, &match::Player::id);
  const match::Score figures = own != results.end() ? own->score : match::Score{};
  Outcome outcome{figures, score_of(challenge, figures), match.hash(),
                  replay_of_round(recorder.finished)};
  outcome.replay.header.subject = kPlayer;
  return outcome;
}

}  // namespace coil::daily
