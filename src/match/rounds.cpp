#include "match/rounds.hpp"

#include <algorithm>

#include "arena/systems/border_fitting.hpp"
#include "match/filler_bots.hpp"
#include "match/scores.hpp"
#include "match/series.hpp"
#include "match/team_balance.hpp"

namespace coil::match {
namespace {

// Merging scores compares every pair of players, so it does not run on every tick.
constexpr float kMergeSeconds = 0.5F;

// A new phase ends a pause.
void enter_phase(State& state, RoundPhase phase, int seconds) {
  state.round.phase = phase;
  state.round.tick = 0;
  state.round.ticks = seconds * state.world().rules.tick_rate;
  state.round.resume_ticks = state.world().rules.paused ? 1 : 0;
}

bool is_due(const State& state) {
  if (state.round.phase != RoundPhase::kFreePlay || state.world().rules.paused) return false;
  return state.series.goes_on() || (state.settings.auto_round_seconds > 0 &&
                                    std::ranges::any_of(state.players, &Player::active));
}

void note_deaths(State& state, Mode& mode) {
  const bool counts = state.round.is_running();
  for (const arena::Death& death : state.world().deaths) {
    Player* victim = state.owner_of(death.victim);
    Player* killer = counts && death.scores ? state.owner_of(death.killer) : nullptr;
    if (killer != nullptr && (victim == nullptr || !victim->identity.overlaps(killer->identity))) {
      add_score(killer->score, {.kills = 1});
      std::visit([&](auto& hooks) { hooks.score_kill(state, *killer); }, mode);
    }
    if (victim == nullptr) continue;
    victim->snake = {};
    victim->death_tick = state.world().tick;
    if (counts && death.cause != arena::Cause::kCleared) {
      add_score(victim->score, {.best_mass = death.mass, .deaths = 1});
    }
  }
}

void note_sizes_and_teams(State& state) {
  const bool first_half = state.round.tick <= state.round.ticks / 2;
  for (Player& player : state.players) {
    if (!player.snake) continue;
    const std::int32_t mass = state.world().snakes[player.snake].mass;
    player.score.best_mass = std::max(player.score.best_mass, mass);
    if (first_half) player.score.team = player.team;
  }
}

void end_round(State& state) {
  enter_phase(state, RoundPhase::kPodium, state.series.break_seconds);
  record_results(state);
  if (state.settings.auto_round_seconds == 0) add_results_to_standings(state);
  release_ranked_bots(state);
  state.events.round_ended = true;
}

}  // namespace

void start_round(State& state, Mode& mode) {
  ++state.series.round;
  state.round = {.mode = state.settings.mode, .teams = state.settings.teams};
  enter_phase(state, RoundPhase::kRunning, state.series.round_seconds);
  state.departed.clear();
  state.results.clear();
  if (state.series.round == 1) state.standings.clear();
  for (Player& player : state.players) {
    player.score = {};
  }
  state.clear_field();
  even_teams(state);
  // The field has its full size before anyone spawns, or the first would all start near its centre.
  reset_border(state.world(), expected_snakes(state));
  mode = make_mode(state.settings.mode);
  std::visit([&](auto& hooks) { hooks.start(state); }, mode);
  state.events.round_started = true;
}

void cancel_round(State& state) {
  state.series.rounds = state.series.round;
  enter_phase(state, RoundPhase::kFreePlay, 0);
  state.departed.clear();
  release_ranked_bots(state);
}

bool may_spawn(const State& state, const Mode& mode, const Player& player) {
  const auto allows = [&](const auto& hooks) { return hooks.may_spawn(state, player); };
  return !state.round.is_running() || std::visit(allows, mode);
}

void prepare_round_tick(State& state, Mode& mode) {
  // A pause ends only here, because clients take a tick under the rules that it ended with.
  if (state.round.resume_ticks == 1) state.world().rules.paused = false;
  if (state.round.resume_ticks > 0) --state.round.resume_ticks;
  if (is_due(state)) {
    if (!state.series.goes_on()) {
      state.series = {.rounds = 1, .round_seconds = state.settings.auto_round_seconds};
    }
    start_round(state, mode);
  }
  arena::World& world = state.world();
  world.goal.reset();
  if (!state.round.is_running()) return hold_border(world, std::nullopt);
  const auto shape = [&](const auto& hooks) {
    hold_border(world, hooks.border(state));
    if (const auto zone = hooks.status(state).zones[0]) world.goal = {zone->centre, zone->radius};
  };
  std::visit(shape, mode);
}

void finish_round_tick(State& state, Mode& mode, RoundRequests requests) {
  Round& round = state.round;
  arena::World& world = state.world();
  note_deaths(state, mode);
  const bool paused = world.rules.paused;
  if (!paused && round.phase != RoundPhase::kFreePlay) ++round.tick;
  if (round.phase == RoundPhase::kPodium && round.ticks_left() == 0) {
    enter_phase(state, RoundPhase::kFreePlay, 0);
  }
  if (!round.is_running()) return;

  const auto run_hooks = [&](auto& hooks) {
    hooks.after_tick(state);
    return hooks.is_over(state);
  };
  note_sizes_and_teams(state);
  const bool is_over = !paused && (std::visit(run_hooks, mode) || round.ticks_left() == 0);
  const bool merge_is_due = world.tick % world.rules.ticks(kMergeSeconds) == 0;
  if (is_over || requests.end || requests.merge_scores || merge_is_due) merge_scores(state);
  if (is_over || requests.end) end_round(state);
}

}  // namespace coil::match
