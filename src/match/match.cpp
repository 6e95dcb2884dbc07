#include "match/match.hpp"

#include "match/apply_command.hpp"
#include "match/filler_bots.hpp"
#include "match/scores.hpp"

namespace coil::match {
namespace {

constexpr float kPodiumSeconds = 12;
// Merging scores compares every pair of players, so it does not run on every tick.
constexpr float kMergeSeconds = 0.5F;

void forget_last_step(State& state) {
  for (const arena::Death& death : state.world().deaths) {
    state.profiles.remove(death.victim);
    state.owners.remove(death.victim);
  }
  state.events.births.clear();
  state.events.edited.clear();
  state.events.round_started = state.events.round_ended = false;
}

template <class Hooks>
void score_tick(State& state, Hooks& hooks) {
  for (const arena::Death& death : state.world().deaths) {
    Player* victim = state.owner_of(death.victim);
    if (Player* killer = state.owner_of(death.killer); killer != nullptr && death.scores) {
      hooks.score_kill(*killer, victim);
    }
    if (victim == nullptr) continue;
    victim->snake = {};
    victim->death_tick = state.world().tick;
  }
  hooks.after_tick(state);
}

FreePlay end_round(State& state) {
  record_results(state);
  state.events.round_ended = true;
  return {.podium_end_tick = state.world().tick + state.world().rules.ticks(kPodiumSeconds)};
}

}  // namespace

Match::Match(const MatchOptions& options, std::uint64_t seed)
    : state_{arena::Arena(options.rules, options.capacity, seed), options.bots,
             engine::Random(~seed)} {}

void Match::step(std::span<const Command> commands, engine::Probe* probe,
                 engine::Workers* workers) {
  forget_last_step(state_);
  spawning_.clear();
  CommandTarget target{state_, mode_, spawning_};
  for (const Command& command : commands) {
    apply_command(command, target);
  }
  // Bots first, so that a player's snake is placed away from them.
  update_filler_bots(state_, static_cast<int>(spawning_.size()));
  for (const PlayerId player : spawning_) {
    state_.spawn(*state_.find(player));
  }
  report(probe, "commands");

  state_.arena.tick(probe, workers);

  std::visit([this](auto& hooks) { score_tick(state_, hooks); }, mode_);
  const auto is_over = [this](const auto& hooks) { return hooks.is_over(state_); };
  const bool ends = target.ends_round || std::visit(is_over, mode_);
  const bool merge_is_due = world().tick % world().rules.ticks(kMergeSeconds) == 0;
  if (is_round(mode_) && (ends || merge_is_due || target.has_new_player)) merge_scores(state_);
  if (ends) mode_ = end_round(state_);
  report(probe, "mode");
}

RoundStatus Match::round() const {
  return status_of(mode_, state_);
}

}  // namespace coil::match
