#include "match/apply_command.hpp"

#include <algorithm>
#include <utility>

#include "arena/state_codec.hpp"
#include "arena/systems/border_fitting.hpp"
#include "match/scores.hpp"

namespace coil::match {
namespace {

constexpr int kMaxRoundSeconds = 24 * 3600;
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
}

// Null for a snake that is dead.
arena::Snake* edit_snake(State& state, engine::Id id) {
  arena::Snake* snake = state.world().snakes.find(id);
  if (snake != nullptr) state.events.edited.push_back(id);
  return snake;
}

void apply(const Join& join, CommandTarget& target) {
  target.state.add_player({join.player, join.identity, join.profile, join.bot});
  target.has_new_player = true;
}

void apply(const UpdatePlayer& update, CommandTarget& target) {
  State& state = target.state;
  Player* player = state.find(update.player);
  if (player == nullptr) return;
  player->identity = update.identity;
  if (player->profile == update.profile) return;
  player->profile = sendable(update.profile);
  if (edit_snake(state, player->snake) != nullptr) state.profiles[player->snake] = player->profile;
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
  } else if (is_round(target.mode)) {
    keep_score_of_leaver(state, *player);
  }
  state.players.erase(state.players.begin() + (player - state.players.data()));
  std::erase(target.spawning, leave.player);
}

void apply(const Disqualify& disqualify, CommandTarget& target) {
  drop_past_scores(target.state, disqualify.identity);
}

void apply(const Spawn& spawn, CommandTarget& target) {
  Player* player = target.state.find(spawn.player);
  if (player == nullptr || player->snake || std::ranges::count(target.spawning, player->id) > 0) {
    return;
  }
  const auto may_spawn = [&](const auto& hooks) { return hooks.may_spawn(target.state, *player); };
  if (!std::visit(may_spawn, target.mode)) return;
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
  const arena::Rules& rules = target.state.world().rules;
  snake->shield_ticks = rules.ticks(std::max(rules.shield_seconds, kMinThawShieldSeconds));
}

void apply(const PlaceSnake& place, CommandTarget& target) {
  if (place.segments.size() > arena::kMaxSegments) return;
  arena::Body body{static_cast<std::int32_t>(place.segments.size())};
  std::ranges::copy(place.segments, body.points.begin());
  if (!survives_encoding(body) || !survives_encoding(place.state)) return;
  arena::Snake* snake = edit_snake(target.state, place.snake);
  if (snake == nullptr) return;
  snake->frozen = std::exchange(*snake, place.state).frozen;
  target.state.world().bodies[place.snake] = body;
}

void apply(const StartRound& start, CommandTarget& target) {
  if (is_round(target.mode) || start.seconds < 1 || start.seconds > kMaxRoundSeconds) return;
  State& state = target.state;
  const arena::World& world = state.world();
  target.mode = TimedRound{.end_tick = world.tick + start.seconds * world.rules.tick_rate};
  reset_scores(state);
  std::visit([&](auto& hooks) { hooks.start(state); }, target.mode);
  state.events.round_started = true;
}

void apply(const EndRound& /*end*/, CommandTarget& target) {
  target.ends_round = is_round(target.mode);
}

void apply(const SetRules& set, CommandTarget& target) {
  arena::Rules& rules = target.state.world().rules;
  arena::Rules changed = set.rules;
  changed.tick_rate = rules.tick_rate;
  if (survives_encoding(changed)) rules = changed;
}

void apply(const SetBots& set, CommandTarget& target) {
  if (set.bots.count >= 0 && set.bots.count <= BotSettings::kMaxCount) target.state.bots = set.bots;
}

void apply(const SetBotSlowdown& set, CommandTarget& target) {
  target.state.world().bot_slowdown = std::clamp(set.factor, 1, arena::kMaxBotSlowdown);
}

void apply(const ResetBorder& /*reset*/, CommandTarget& target) {
  reset_border(target.state.world());
}

}  // namespace

void apply_command(const Command& command, CommandTarget& target) {
  std::visit([&](const auto& one) { match::apply(one, target); }, command);
}

}  // namespace coil::match
