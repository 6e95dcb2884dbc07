// Makes a match's summary, and a new match from one.
#include <algorithm>

#include "arena/snapshot.hpp"
#include "match/match.hpp"
#include "match/scores.hpp"

namespace coil::match {
namespace {

std::vector<PlayerSummary> summarize(const std::vector<Player>& players,
                                     const arena::World& world) {
  std::vector<PlayerSummary> summaries;
  for (const Player& player : players) {
    summaries.push_back({player.id, player.identity, player.profile, player.score});
    const arena::Snake* snake = world.snakes.find(player.snake);
    if (snake == nullptr) continue;
    const arena::Life& life = world.lives[player.snake];
    summaries.back().life = {snake->mass, world.peak_mass(player.snake), life.kills,
                             (world.tick - life.born_tick) / world.rules.tick_rate, snake->frozen};
  }
  return summaries;
}

// A summary may come from another version, so its numbers are brought within this one's limits.
std::int32_t valid_kills(std::int32_t kills) {
  return std::clamp<std::int32_t>(kills, 0, arena::kMaxKills);
}

Player player_from(const PlayerSummary& summary) {
  return {.id = summary.id,
          .identity = summary.identity,
          .profile = sendable(summary.profile),
          .score = {valid_kills(summary.score.kills),
                    std::clamp(summary.score.best_mass, 0, arena::kMaxMass)}};
}

void resume_life(State& state, Player& player, const LifeSummary& summary) {
  arena::World& world = state.world();
  state.spawn(player, std::clamp(summary.mass, world.rules.mass_small, arena::kMaxMass));
  world.snakes[player.snake].frozen = summary.frozen;
  arena::Life& life = world.lives[player.snake];
  life.kills = valid_kills(summary.kills);
  life.mass_before_boosting = std::clamp(summary.peak_mass, 0, arena::kMaxMass);
  // It may wrap round, and the differences that are taken of it wrap back.
  life.born_tick -= summary.seconds * world.rules.tick_rate;
}

}  // namespace

Summary Match::summary() const {
  const RoundStatus status = round();
  const std::uint64_t ticks_left = status.end_tick - std::min(world().tick, status.end_tick);
  return {summarize(state_.players, world()), summarize(state_.departed, world()),
          summarize(state_.results, world()), status.phase,
          static_cast<std::uint32_t>(ticks_left * 1000 / world().rules.tick_rate)};
}

Match Match::from_summary(const Summary& summary, const MatchOptions& options, std::uint64_t seed) {
  Match match(options, seed);
  State& state = match.state_;
  for (const PlayerSummary& saved : summary.players) {
    state.add_player(player_from(saved));
    Player* player = state.find(saved.id);
    if (player != nullptr && !player->snake && saved.life) resume_life(state, *player, *saved.life);
  }
  for (const PlayerSummary& saved : summary.departed) {
    if (state.departed.size() < kMaxDeparted) state.departed.push_back(player_from(saved));
  }
  for (const PlayerSummary& saved : summary.results) {
    state.results.push_back(player_from(saved));
  }

  const auto end_tick = static_cast<std::uint32_t>(
      (std::uint64_t{summary.phase_ms_left} * options.rules.tick_rate + 999) / 1000);
  if (summary.phase == RoundPhase::kRunning) match.mode_ = TimedRound{.end_tick = end_tick};
  if (summary.phase == RoundPhase::kPodium) match.mode_ = FreePlay{.podium_end_tick = end_tick};
  return match;
}

}  // namespace coil::match
