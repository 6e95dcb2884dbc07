// Makes a match's summary, and a new match from one.
#include <algorithm>

#include "arena/snapshot.hpp"
#include "arena/systems/border_fitting.hpp"
#include "match/match.hpp"
#include "match/rounds.hpp"
#include "match/scores.hpp"
#include "match/series.hpp"

namespace coil::match {
namespace {

std::vector<PlayerSummary> summarize(const std::vector<Player>& players,
                                     const arena::World& world) {
  std::vector<PlayerSummary> summaries;
  for (const Player& player : players) {
    summaries.push_back({player.id, player.identity, player.profile, player.score, std::nullopt,
                         player.bot, player.team, player.team_is_fixed});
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

arena::Team valid_team(arena::Team team, int teams) {
  return team <= teams ? team : 0;
}

Player player_from(const PlayerSummary& summary, int teams) {
  Player player{.id = std::min<PlayerId>(summary.id, kFirstBotId + (1 << 28)),
                .identity = summary.identity,
                .profile = sendable(summary.profile),
                .team = valid_team(summary.team, teams),
                .score = summary.score};
  player.team_is_fixed = summary.team_is_fixed && player.team != 0;
  if (summary.bot) player.bot = std::min(*summary.bot, arena::Level::kHard);
  Score& score = player.score;
  for (std::int32_t* figure :
       {&score.kills, &score.points, &score.deaths, &score.place, &score.series_points}) {
    *figure = std::clamp(*figure, 0, kMaxScore);
  }
  score.best_mass = std::clamp(score.best_mass, 0, arena::kMaxMass);
  score.team = valid_team(score.team, teams);
  return player;
}

std::vector<Player> players_from(const std::vector<PlayerSummary>& summaries, std::size_t most) {
  std::vector<Player> players;
  for (const PlayerSummary& summary : summaries) {
    if (players.size() < most) players.push_back(player_from(summary, arena::kMaxTeams));
  }
  return players;
}

Round round_from(const Summary& summary, int tick_rate) {
  const auto ticks = [=](std::uint64_t ms) {
    const std::uint64_t most_ms = std::uint64_t{kMaxRoundSeconds} * 1000;
    return static_cast<std::uint32_t>((std::min(ms, most_ms) * tick_rate + 999) / 1000);
  };
  Round round{.phase = summary.phase <= RoundPhase::kPodium ? summary.phase : RoundPhase::kFreePlay,
              .tick = ticks(summary.phase_ms_gone),
              .ticks = ticks(summary.phase_ms_gone) + ticks(summary.phase_ms_left),
              .mode = find_mode(summary.mode).value_or(kFreeMode),
              .teams = std::clamp(summary.teams, 0, arena::kMaxTeams),
              .winning_team = valid_team(summary.winning_team, arena::kMaxTeams)};
  for (std::size_t i = 0; i < std::min(summary.team_points.size(), round.team_points.size()); ++i) {
    round.team_points[i] = std::clamp(summary.team_points[i], 0, kMaxScore);
  }
  return round;
}

Series valid_series(const Series& series) {
  const int rounds = std::clamp(series.rounds, 0, kMaxSeriesRounds);
  return {std::clamp(series.number, 0, kMaxScore), std::clamp(series.round, 0, rounds), rounds,
          std::clamp(series.round_seconds, 1, kMaxRoundSeconds),
          std::clamp(series.break_seconds, 1, kMaxRoundSeconds)};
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
  const Round& round = state_.round;
  const auto ms = [this](std::uint64_t ticks) {
    return static_cast<std::uint32_t>(ticks * 1000 / world().rules.tick_rate);
  };
  return {.players = summarize(state_.players, world()),
          .departed = summarize(state_.departed, world()),
          .results = summarize(state_.results, world()),
          .phase = round.phase,
          .phase_ms_left = ms(round.ticks_left()),
          .phase_ms_gone = ms(round.tick),
          .paused = world().rules.paused && round.resume_ticks == 0,
          .mode = std::string(kModeKeys[round.mode]),
          .teams = round.teams,
          .team_points = {round.team_points.begin(), round.team_points.end()},
          .winning_team = round.winning_team,
          .series = state_.series,
          .standings = summarize(state_.standings, world())};
}

Match Match::from_summary(const Summary& summary, const MatchOptions& options, std::uint64_t seed) {
  Match match(options, seed);
  State& state = match.state_;
  for (const PlayerSummary& saved : summary.players) {
    state.add_player(player_from(saved, options.mode.teams));
  }
  state.departed = players_from(summary.departed, kMaxDeparted);
  state.results = players_from(summary.results, kMaxStandings);
  state.standings = players_from(summary.standings, kMaxStandings);
  state.round = round_from(summary, options.rules.tick_rate);
  state.series = valid_series(summary.series);
  state.world().rules.paused = summary.paused;

  const Round& round = state.round;
  if (round.is_running() &&
      (round.mode != options.mode.mode || round.teams != options.mode.teams)) {
    cancel_round(state);
  }
  if (round.is_running()) {
    reset_border(state.world(), state.players.size());
    match.mode_ = make_mode(round.mode);
    std::visit([&](auto& hooks) { hooks.start(state); }, match.mode_);
    // The snakes must be placed inside the mode's border.
    prepare_round_tick(state, match.mode_);
  }
  for (const PlayerSummary& saved : summary.players) {
    Player* player = state.find(saved.id);
    if (player != nullptr && !player->snake && saved.life) resume_life(state, *player, *saved.life);
  }
  return match;
}

}  // namespace coil::match
