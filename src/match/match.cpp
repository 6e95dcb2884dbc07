#include "match/match.hpp"

#include <algorithm>
#include <utility>

#include "match/apply_command.hpp"
#include "match/filler_bots.hpp"
#include "match/team_balance.hpp"

namespace coil::match {
namespace {

void forget_last_step(State& state) {
  for (const arena::Death& death : state.world().deaths) {
    state.profiles.remove(death.victim);
    state.owners.remove(death.victim);
  }
  state.events.births.clear();
  state.events.edited.clear();
  state.events.teams_edited = state.events.results_edited = false;
  state.events.field_cleared = state.events.round_started = state.events.round_ended = false;
}

// In a random order, because whoever comes first has the pick of the places.
void spawn_players(State& state, const Mode& mode, std::vector<PlayerId>& spawning) {
  if (spawning.empty()) return;
  for (auto left = static_cast<std::int32_t>(spawning.size()); left > 1; --left) {
    std::swap(spawning[left - 1], spawning[state.world().random.below(left)]);
  }
  TeamBalance teams(state);
  for (const PlayerId id : spawning) {
    Player* player = state.find(id);
    // The mode is asked again, as its answer may depend on who has just spawned.
    if (player == nullptr || player->snake || !may_spawn(state, mode, *player)) continue;
    teams.place(*player);
    state.spawn(*player);
  }
}

}  // namespace

Match::Match(const MatchOptions& options, std::uint64_t seed)
    : state_{arena::Arena(options.rules, options.capacity, seed), options.bots,
             engine::Random(~seed), options.mode} {}

void Match::step(std::span<const Command> commands, engine::Probe* probe,
                 engine::Workers* workers) {
  forget_last_step(state_);
  spawning_.clear();
  CommandTarget target{state_, mode_, spawning_};
  for (const Command& command : commands) {
    apply_command(command, target);
  }
  prepare_round_tick(state_, mode_);
  if (!state_.events.field_cleared) {
    // Filler bots first, so that a player's snake is placed away from them.
    update_bots(state_, mode_, spawning_);
    spawn_players(state_, mode_, spawning_);
  }
  report(probe, "commands");

  state_.arena.tick(probe, workers);
  finish_round_tick(state_, mode_, target.round);
  report(probe, "mode");
}

bool Match::lets_spawn(const Player& player) const {
  return may_spawn(state_, mode_, player);
}

ModeStatus Match::mode_status() const {
  if (!state_.round.is_running()) return {};
  return std::visit([this](const auto& hooks) { return hooks.status(state_); }, mode_);
}

}  // namespace coil::match
