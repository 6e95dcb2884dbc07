#include "match/bot_round.hpp"

#include <string>

namespace coil::match {

Match play_bot_round(const BotRound& round, const Stepper& step) {
  Match match({.rules = {.power_ups = round.power_ups},
               .capacity = static_cast<std::size_t>(round.bots),
               .bots = {.count = 0},
               .mode = {round.mode, teams_for(round.mode, round.teams)}},
              round.seed);
  std::vector<Command> commands;
  for (int i = 0; i < round.bots; ++i) {
    const auto id = static_cast<PlayerId>(i + 1);
    const Profile profile{"Bot " + std::to_string(id), random_skin(id), true};
    commands.emplace_back(Join{id, {}, profile, static_cast<arena::Level>(i % arena::kLevelCount)});
  }
  commands.emplace_back(StartRound{round.seconds});
  step(match, commands);
  while (match.round().is_running()) {
    step(match, {});
  }
  return match;
}

}  // namespace coil::match
