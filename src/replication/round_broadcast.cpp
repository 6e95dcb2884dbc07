#include "replication/round_broadcast.hpp"

#include <algorithm>
#include <utility>

#include "match/scores.hpp"

namespace coil::replication {
namespace {

using protocol::Figures;
using protocol::ScoreRow;

void describe_round(const match::Match& match, protocol::RoundState& out) {
  const match::State& state = match.state();
  const match::Round& round = state.round;
  const match::ModeStatus status = match.mode_status();
  const std::uint32_t tick = match.world().tick;
  out.mode = state.settings.mode;
  out.teams = state.settings.teams;
  out.phase = round.phase;
  out.next_is_due = state.series.goes_on() || state.settings.auto_round_seconds > 0;
  out.series_round = state.series.round;
  out.series_rounds = state.series.rounds;
  out.paused = match.world().rules.paused;
  out.resume_tick = round.resume_ticks > 0 ? tick + round.resume_ticks : 0;
  out.notice = status.notice;
  const auto deadline = [&](std::uint32_t ticks) {
    return out.paused || ticks == 0 ? ticks : tick + ticks;
  };
  out.phase_deadline = deadline(round.ticks_left());
  out.notice_deadline = deadline(status.notice_ticks);
  out.zones = status.zones;
}

// It overwrites the row at `index`, so that the name reuses its memory.
ScoreRow& put_row(std::vector<ScoreRow>& rows, std::size_t index, const match::Player& player,
                  const Figures& figures) {
  rows[index] = {player.id, badge_of(player, std::move(rows[index].badge.name)), figures};
  return rows[index];
}

// Of two teams in one cell, the last snake's shows.
void map_teams(const arena::World& world, protocol::TeamMap& map) {
  using protocol::kMinimapCells;
  std::array<arena::Team, kMinimapCells * kMinimapCells> cells{};
  for (std::size_t row = 0; row < world.snakes.size(); ++row) {
    const engine::Point head = world.bodies.rows()[row].head();
    cells[protocol::minimap_cell(head.y, world.border.half_height) * kMinimapCells +
          protocol::minimap_cell(head.x, world.border.half_width)] = world.snakes.rows()[row].team;
  }
  map.marks.clear();
  std::uint16_t gap = 0;
  for (const arena::Team team : cells) {
    if (team == 0) {
      ++gap;
    } else {
      map.marks.push_back({std::exchange(gap, 0), team});
    }
  }
}

void sort_by_player(auto& table) {
  std::ranges::sort(table, {}, [](const auto& entry) { return entry.first; });
}

Figures figures_of(const auto& table, match::PlayerId player) {
  const auto found =
      std::ranges::lower_bound(table, player, {}, [](const auto& entry) { return entry.first; });
  return found != table.end() && found->first == player ? found->second : Figures{};
}

}  // namespace

void RoundBroadcast::update(const match::Match& match) {
  state_.begin_tick();
  scores_update_.begin_tick();
  series_.begin_tick();
  team_map_.begin_tick();
  describe_round(match, state_.draft);
  state_.publish();

  // Between the ticks on which the snakes are ranked and checked.
  const arena::World& world = match.world();
  const bool has_turn =
      std::cmp_equal(world.tick % world.rules.tick_rate, world.rules.tick_rate / 2);
  if (has_turn && (match.state().settings.teams > 0 || !team_map_.draft.marks.empty())) {
    map_teams(world, team_map_.draft);
    team_map_.publish();
  }
  const match::Events& events = match.events();
  const bool reshuffled = !std::exchange(has_started_, true) || events.round_started ||
                          events.round_ended || events.results_edited;
  has_ranked_ = reshuffled || (has_turn && (match.round().is_running() || !order_.empty()));
  if (has_ranked_) rank_round(match);
  if (reshuffled) rank_series(match.state());
}

void RoundBroadcast::rank_round(const match::Match& match) {
  const match::State& state = match.state();
  const bool running = state.round.is_running();
  order_.clear();
  for (const match::Player& player : running ? state.players : state.results) {
    if (player.score.has_played()) order_.push_back({&player, false});
  }
  for (const match::Player& gone : state.departed) {
    order_.push_back({&gone, true});
  }
  // While the round runs, the list shows the best players of all teams.
  const auto key_of = [](const Entry& entry) {
    return std::pair(match::rank_key(entry.player->score), entry.player->id);
  };
  if (running) std::ranges::sort(order_, {}, key_of);

  protocol::Scores& scores = scores_.draft;
  scores.mode = state.round.mode;
  scores.teams = state.round.teams;
  scores.team_points = state.round.team_points;
  scores.winning_team = state.round.winning_team;
  scores.ranked = static_cast<std::uint32_t>(order_.size());
  scores.remaining = match.mode_status().remaining;
  scores.top.resize(std::min<std::size_t>(order_.size(), protocol::kScoreRows));
  round_figures_.clear();
  winners_.clear();
  for (std::size_t i = 0; i < order_.size(); ++i) {
    const match::Player& player = *order_[i].player;
    const match::Score& score = player.score;
    const Figures figures{running ? static_cast<std::int32_t>(i + 1) : score.place, score.points,
                          score.kills, score.best_mass};
    round_figures_.emplace_back(player.id, figures);
    const bool won = scores.teams > 0 ? score.team != 0 && score.team == scores.winning_team
                                      : score.place == 1 && order_.size() > 1;
    if (won) winners_.insert(std::ranges::lower_bound(winners_, player.id), player.id);
    if (i >= scores.top.size()) continue;
    ScoreRow& row = put_row(scores.top, i, player, figures);
    row.left = order_[i].left;
    row.out = !player.snake && !match.lets_spawn(player);
  }
  sort_by_player(round_figures_);
  if (scores == scores_.sent()) return;
  scores_update_.draft = scores;
  omit_known_badges(scores_.sent(), scores_update_.draft);
  scores_update_.publish();
  scores_.publish();
}

void RoundBroadcast::rank_series(const match::State& state) {
  const std::size_t count = state.series.rounds > 1 ? state.standings.size() : 0;
  std::vector<ScoreRow>& top = series_.draft.top;
  top.resize(std::min<std::size_t>(count, protocol::kScoreRows));
  series_figures_.clear();
  for (std::size_t i = 0; i < count; ++i) {
    const match::Player& player = state.standings[i];
    const match::Score& score = player.score;
    const Figures figures{score.place, score.series_points, score.kills, score.best_mass};
    series_figures_.emplace_back(player.id, figures);
    if (i < top.size()) put_row(top, i, player, figures);
  }
  sort_by_player(series_figures_);
  series_.publish();
}

// The state comes last, so that a page that hears of a podium has its scores already.
void RoundBroadcast::write(bool fresh, engine::BitWriter& out) const {
  (fresh ? scores_ : scores_update_).write(fresh, out);
  series_.write(fresh, out);
  team_map_.write(fresh, out);
  state_.write(fresh, out);
}

protocol::OwnScore RoundBroadcast::own_score(match::PlayerId player) const {
  return {figures_of(round_figures_, player), figures_of(series_figures_, player),
          std::ranges::binary_search(winners_, player)};
}

}  // namespace coil::replication
