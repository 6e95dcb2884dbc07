#include "match/apply_command.hpp"

#include <algorithm>
#include <utility>

#include "arena/state_codec.hpp"
#include "arena/systems/border_fitting.hpp"
#include "match/scores.hpp"
#include "match/team_balance.hpp"

namespace coil::match {
namespace {

constexpr float kResumeSeconds = 3;
// Whatever the rules say, as a thawed snake may lie across another.
constexpr float kMinThawShieldSeconds = 1;

// A snapshot could not hold a value that fails this.
template <class Value>
bool survives_encoding(const Value& value) {
  engine::BitWriter writer;
  Value copy;
  return engine::decode(engine::encode(value, writer), copy) && copy == value;
}

void abandon_snake(State& state, Player& player) {
  const engine::Id snake = std::exchange(player.snake, {});
  if (!snake) return;
  state.arena.remove(snake, arena::Cause::kLeft);
  state.owners[snake] = 0;
  if (state.round.is_running() && !state.events.round_started)
    add_score(player.score, {.deaths = 1});
}

// Null for a snake that is dead.
arena::Snake* edit_snake(State& state, engine::Id id) {
  arena::Snake* snake = state.world().snakes.find(id);
  if (snake != nullptr) state.events.edited.push_back(id);
  return snake;
}

// Others may be passing through the snake.
void give_shield(arena::Snake& snake, const arena::Rules& rules) {
  snake.shield_ticks = rules.ticks(std::max(rules.shield_seconds, kMinThawShieldSeconds));
}

void apply(const Join& join, CommandTarget& target) {
  if (join.player >= kFirstBotId) return;
  target.state.add_player({join.player, join.identity, join.profile, join.bot});
  target.round.merge_scores = true;
}

void apply(const UpdatePlayer& update, CommandTarget& target) {
  State& state = target.state;
  Player* player = state.find(update.player);
  if (player == nullptr) return;
  player->identity = update.identity;
  if (player->profile == update.profile) return;
  player->profile = sendable(update.profile);
  if (const arena::Snake* snake = edit_snake(state, player->snake)) {
    state.profiles[player->snake] = in_team(player->profile, snake->team);
  }
}

void apply(const SetActive& set, CommandTarget& target) {
  if (Player* player = target.state.find(set.player)) player->active = set.active;
}

void apply(const Leave& leave, CommandTarget& target) {
  State& state = target.state;
  Player* player = state.find(leave.player);
  if (player == nullptr) return;
  abandon_snake(state, *player);
  if (leave.removed) {
    drop_past_scores(state, player->identity);
  } else if (state.round.is_running()) {
    keep_score_of_leaver(state, *player);
  }
  state.players.erase(state.players.begin() + (player - state.players.data()));
  std::erase(target.spawning, leave.player);
  const auto is_own_bot = [](const Player& other) { return other.id >= kFirstBotId; };
  if (!std::ranges::all_of(state.players, is_own_bot)) return;
  // Otherwise the next person to come would find a round of bots half over. A host's round keeps
  // its results, and one that a host has paused waits.
  if (state.settings.auto_round_seconds > 0) {
    cancel_round(state);
  } else if (!state.world().rules.paused) {
    target.round.end = state.round.is_running();
  }
}

void apply(const Disqualify& disqualify, CommandTarget& target) {
  drop_past_scores(target.state, disqualify.identity);
}

void apply(const Spawn& spawn, CommandTarget& target) {
  Player* player = target.state.find(spawn.player);
  if (player == nullptr || player->snake || !may_spawn(target.state, target.mode, *player)) return;
  player->death_tick.reset();
  target.spawning.push_back(player->id);
}

void apply(const AbandonSnake& abandon, CommandTarget& target) {
  if (Player* player = target.state.find(abandon.player)) abandon_snake(target.state, *player);
}

void apply(const SteerSnake& steer, CommandTarget& target) {
  if (steer.steer.heading >> arena::kHeadingBits != 0) return;
  target.state.arena.steer(steer.snake, steer.steer);
}

void apply(const SetSelfJudging& set, CommandTarget& target) {
  if (arena::Life* life = target.state.world().lives.find(set.snake)) life->judges_itself = set.on;
}

void apply(const ReportCrash& crash, CommandTarget& target) {
  target.state.arena.report_crash(crash.snake, crash.other_index);
}

void apply(const KillSnake& kill, CommandTarget& target) {
  target.state.arena.remove(kill.snake, kill.cause);
}

void apply(const FreezeSnake& freeze, CommandTarget& target) {
  if (arena::Snake* snake = edit_snake(target.state, freeze.snake)) snake->frozen = true;
}

void apply(const ThawSnake& thaw, CommandTarget& target) {
  arena::Snake* snake = edit_snake(target.state, thaw.snake);
  if (snake == nullptr || !std::exchange(snake->frozen, false)) return;
  give_shield(*snake, target.state.world().rules);
}

void apply(const PlaceSnake& place, CommandTarget& target) {
  if (!place.is_possible()) return;
  arena::Snake* snake = edit_snake(target.state, place.snake);
  if (snake == nullptr) return;
  const arena::Snake was = std::exchange(*snake, place.state);
  snake->frozen = was.frozen;
  snake->team = was.team;
  target.state.world().bodies[place.snake] = place.body();
}

void apply(const StartRound& start, CommandTarget& target) {
  State& state = target.state;
  const auto is_within = [](int value, int max) { return value >= 1 && value <= max; };
  if (state.round.is_running() || !is_within(start.seconds, kMaxRoundSeconds) ||
      !is_within(start.rounds, kMaxSeriesRounds) ||
      !is_within(start.break_seconds, kMaxRoundSeconds)) {
    return;
  }
  if (!state.series.goes_on()) {
    state.series = {std::min(state.series.number + 1, kMaxScore), 0, start.rounds, start.seconds,
                    start.break_seconds};
  }
  start_round(state, target.mode);
}

void apply(const EndRound& end, CommandTarget& target) {
  State& state = target.state;
  target.round.end = state.round.is_running();
  if (end.ends_series) state.series.rounds = state.series.round;
}

void apply(const SetPaused& set, CommandTarget& target) {
  arena::Rules& rules = target.state.world().rules;
  std::uint32_t& resume_ticks = target.state.round.resume_ticks;
  if (set.paused) {
    rules.paused = true;
    resume_ticks = 0;
  } else if (rules.paused && resume_ticks == 0) {
    resume_ticks = rules.ticks(kResumeSeconds);
  }
}

void apply(const SetMode& set, CommandTarget& target) {
  State& state = target.state;
  const ModeSettings& settings = set.settings;
  if (settings.mode >= kModes.size() ||
      teams_for(settings.mode, settings.teams) != settings.teams ||
      settings.auto_round_seconds < 0 || settings.auto_round_seconds > kMaxRoundSeconds) {
    return;
  }
  const ModeSettings was = std::exchange(state.settings, settings);
  const bool new_teams = was.teams != settings.teams;
  if (state.round.is_running() && (new_teams || was.mode != settings.mode)) cancel_round(state);
  if (!new_teams) return;
  state.clear_field();
  even_teams(state);
}

void apply(const SetTeam& set, CommandTarget& target) {
  State& state = target.state;
  Player* player = state.find(set.player);
  if (player == nullptr || set.team < 1 || set.team > state.settings.teams) return;
  player->team_is_fixed = true;
  if (std::exchange(player->team, set.team) == set.team) return;
  state.events.teams_edited = true;
  if (arena::Snake* snake = edit_snake(state, player->snake)) {
    snake->team = set.team;
    give_shield(*snake, state.world().rules);
    state.profiles[player->snake] = in_team(player->profile, set.team);
  }
}

void apply(const SetRules& set, CommandTarget& target) {
  arena::Rules& rules = target.state.world().rules;
  arena::Rules changed = set.rules;
  changed.tick_rate = rules.tick_rate;
  changed.paused = rules.paused;
  if (survives_encoding(changed)) rules = changed;
}

void apply(const SetBots& set, CommandTarget& target) {
  if (set.bots.count >= 0 && set.bots.count <= BotSettings::kMaxCount) target.state.bots = set.bots;
}

void apply(const SetBotSlowdown& set, CommandTarget& target) {
  target.state.world().bot_slowdown = std::clamp(set.factor, 1, arena::kMaxBotSlowdown);
}

void apply(const ResetBorder& /*reset*/, CommandTarget& target) {
  reset_border(target.state.world(), target.state.world().snakes.size());
}

}  // namespace

arena::Body PlaceSnake::body() const {
  arena::Body whole{static_cast<std::int32_t>(segments.size())};
  std::ranges::copy(segments, whole.points.begin());
  return whole;
}

bool PlaceSnake::is_possible() const {
  return segments.size() <= arena::kMaxSegments && survives_encoding(body()) &&
         survives_encoding(state);
}

void apply_command(const Command& command, CommandTarget& target) {
  std::visit([&](const auto& one) { match::apply(one, target); }, command);
}

}  // namespace coil::match
