// One round of a match with no room around it. Agents steer some snakes, and built-in bots the
// rest.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "agent/action.hpp"
#include "agent/view.hpp"
#include "replay/recorder.hpp"

namespace coil::agent {

struct BuiltInBot {
  std::string name;
  arena::Level level = arena::Level::kMedium;
};

struct EpisodeOptions {
  std::size_t players() const { return agents.size() + bots.size(); }
  const std::string& name_of(std::size_t player) const {
    return player < agents.size() ? agents[player] : bots[player - agents.size()].name;
  }

  arena::Rules rules;
  match::ModeSettings mode;
  int seconds = 60;
  int ticks_per_step = 3;
  // The players are the agents, by these names, and then the bots.
  std::vector<std::string> agents;
  std::vector<BuiltInBot> bots;
};

// How a player has done so far.
struct Progress {
  double mean_mass() const { return static_cast<double>(mass_sum) / std::max(steps_alive, 1); }

  match::Score score;
  match::Score score_before;  // the last step
  engine::Id snake;           // null if it has none
  std::int32_t mass = 0;      // 0 without a snake
  std::int32_t growth = 0;    // on the last step. A new snake has not grown, nor a dead one shrunk.
  bool out = false;           // gets no other snake in this round
  std::int64_t mass_sum = 0;
  std::int32_t steps_alive = 0;
};

// An agent whose snake dies gets a new one on the next step, if the mode allows it.
class Episode {
 public:
  // The options must outlive the episode. The snakes are on the field when this returns.
  Episode(const EpisodeOptions& options, std::uint64_t seed) : Episode(options, seed, nullptr) {}

  // One action for each agent. The episode must not be over.
  void step(std::span<const Action> actions);
  // Takes the agent out of the round, on the next step.
  void forfeit(std::size_t agent);
  bool is_over() const { return !match_.round().is_running(); }
  bool ran_out_of_time() const;

  // Nothing for an agent that has no snake.
  std::optional<View> view(std::size_t agent) const;
  // By player.
  std::span<const Progress> progress() const { return progress_; }
  const match::Match& match() const { return match_; }
  std::uint64_t seed() const { return seed_; }

  // The episode so far. It is played again for this, so no step pays for a recording.
  replay::Replay to_replay(std::size_t followed_player) const;

 private:
  Episode(const EpisodeOptions& options, std::uint64_t seed, replay::Recorder* recorder);
  void tick();
  void note_progress();

  const EpisodeOptions* options_;
  std::uint64_t seed_;
  replay::Recorder* recorder_;
  match::Match match_;
  std::vector<Progress> progress_;
  std::vector<match::Command> commands_;

  // What to_replay() needs.
  struct Forfeit {
    std::size_t actions_before;
    std::size_t agent;
  };
  std::vector<Action> actions_;
  std::vector<Forfeit> forfeits_;
};

}  // namespace coil::agent
