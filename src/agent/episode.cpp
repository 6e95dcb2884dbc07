#include "agent/episode.hpp"

#include <algorithm>
#include <utility>

namespace coil::agent {
namespace {

match::PlayerId id_of(std::size_t player) {
  return static_cast<match::PlayerId>(player + 1);
}

match::Join join_of(std::size_t player, const std::string& name, std::optional<arena::Level> bot) {
  return {id_of(player), {}, {name, match::random_skin(id_of(player)), true}, bot};
}

}  // namespace

Episode::Episode(const EpisodeOptions& options, std::uint64_t seed, replay::Recorder* recorder)
    : options_(&options),
      seed_(seed),
      recorder_(recorder),
      match_({options.rules, options.players(), {.count = 0}, options.mode}, seed),
      progress_(options.players()) {
  std::size_t player = 0;
  for (const std::string& name : options.agents) {
    commands_.emplace_back(join_of(player, name, std::nullopt));
    commands_.emplace_back(match::SetActive{id_of(player++), true});
  }
  for (const BuiltInBot& bot : options.bots) {
    commands_.emplace_back(join_of(player++, bot.name, bot.level));
  }
  commands_.emplace_back(match::StartRound{options.seconds});
  // Nobody spawns on a round's first tick.
  tick();
  for (std::size_t agent = 0; agent < options.agents.size(); ++agent) {
    commands_.emplace_back(match::Spawn{id_of(agent)});
  }
  tick();
  note_progress();
}

void Episode::step(std::span<const Action> actions) {
  actions_.insert(actions_.end(), actions.begin(), actions.end());
  for (std::size_t agent = 0; agent < actions.size(); ++agent) {
    const engine::Id id = progress_[agent].snake;
    if (const arena::Snake* snake = match_.world().snakes.find(id)) {
      commands_.emplace_back(match::SteerSnake{id, actions[agent].steer_from(snake->heading)});
    } else if (!progress_[agent].out) {
      commands_.emplace_back(match::Spawn{id_of(agent)});
    }
  }
  for (int i = 0; i < options_->ticks_per_step && !is_over(); ++i) {
    tick();
  }
  note_progress();
}

void Episode::forfeit(std::size_t agent) {
  if (std::ranges::count(forfeits_, agent, &Forfeit::agent) > 0) return;
  forfeits_.push_back({actions_.size(), agent});
  commands_.emplace_back(match::Leave{id_of(agent)});
}

bool Episode::ran_out_of_time() const {
  return std::cmp_greater_equal(match_.world().tick, options_->seconds * options_->rules.tick_rate);
}

std::optional<View> Episode::view(std::size_t agent) const {
  const engine::Id snake = progress_[agent].snake;
  if (!snake) return std::nullopt;
  return view_of(match_, snake);
}

replay::Replay Episode::to_replay(std::size_t followed_player) const {
  replay::Recorder recorder;
  Episode again(*options_, seed_, &recorder);
  const std::size_t agents = options_->agents.size();
  auto forfeit = forfeits_.begin();
  for (std::size_t done = 0; done < actions_.size(); done += agents) {
    for (; forfeit != forfeits_.end() && forfeit->actions_before == done; ++forfeit) {
      again.forfeit(forfeit->agent);
    }
    again.step(std::span(actions_).subspan(done, agents));
  }
  recorder.flush();
  replay::Replay replay = replay_of_round(recorder.finished);
  replay.header.subject = id_of(followed_player);
  return replay;
}

void Episode::tick() {
  recorder_ != nullptr ? recorder_->step(match_, commands_) : match_.step(commands_);
  commands_.clear();
}

void Episode::note_progress() {
  const match::State& state = match_.state();
  const auto note = [&](const match::Player& player, bool out) {
    Progress& progress = progress_[player.id - 1];
    const std::int32_t mass = player.snake ? state.world().snakes[player.snake].mass : 0;
    const bool lives_on = player.snake && player.snake == progress.snake;
    progress = {.score = player.score,
                .score_before = progress.score,
                .snake = player.snake,
                .mass = mass,
                .growth = lives_on ? mass - progress.mass : 0,
                .out = out,
                .mass_sum = progress.mass_sum + mass,
                .steps_alive = progress.steps_alive + (player.snake ? 1 : 0)};
  };
  for (const match::Player& player : state.players) {
    note(player, !player.snake && (is_over() || !match_.lets_spawn(player)));
  }
  for (const Forfeit& forfeit : forfeits_) {
    note({.id = id_of(forfeit.agent), .score = progress_[forfeit.agent].score}, true);
  }
  for (const match::Player& ranked : state.results) {
    progress_[ranked.id - 1].score = ranked.score;
  }
}

}  // namespace coil::agent
