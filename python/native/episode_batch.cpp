#include "episode_batch.hpp"

#include <stdexcept>
#include <utility>

#include <tbb/info.h>
#include <tbb/parallel_for.h>

#include "arguments.hpp"
#include "observation.hpp"

namespace coil::python {
namespace {

constexpr int kMaxEpisodes = 16'384;
// In squares of 1000 by 1000 units. So much takes several gigabytes.
constexpr double kMaxArea = 300'000;

int thread_count(int wanted, int episodes) {
  check_range("threads", wanted, 0, 1024);
  check_range("matches", episodes, 1, kMaxEpisodes);
  const int cores = tbb::info::default_concurrency();
  return std::min({wanted == 0 ? cores : wanted, cores, episodes});
}

float worth_of(const match::Score& score, const RewardWeights& weights,
               const match::Score& before) {
  return weights.kill * static_cast<float>(score.kills - before.kills) +
         weights.death * static_cast<float>(score.deaths - before.deaths) +
         weights.point * static_cast<float>(score.points - before.points);
}

}  // namespace

EpisodeBatch::EpisodeBatch(agent::EpisodeOptions options, int episodes, agent::Form form,
                           RewardWeights weights, int threads)
    : options_(std::move(options)),
      form_(form),
      weights_(weights),
      threads_(thread_count(threads, episodes)) {
  const double area = arena::Border::fitting(options_.players(), options_.rules).area();
  const auto snakes = static_cast<double>(options_.players());
  check_range("matches of this size", episodes, 1, std::floor(kMaxArea / std::max(area, snakes)));
  episodes_.resize(episodes);
  actions_.resize(rows());
}

agent::Episode& EpisodeBatch::episode(std::size_t index) {
  check_range("match", static_cast<double>(index), 0, static_cast<double>(size() - 1));
  std::optional<agent::Episode>& episode = episodes_[index];
  if (!episode) throw std::runtime_error("call reset() first");
  return *episode;
}

template <class Work>
void EpisodeBatch::for_each_episode(const Work& work) {
  if (threads() > 1) {
    return threads_.execute([&] { tbb::parallel_for(std::size_t{0}, size(), work, partitioner_); });
  }
  for (std::size_t index = 0; index < size(); ++index) {
    work(index);
  }
}

void EpisodeBatch::reset(std::span<const std::optional<std::uint64_t>> seeds,
                         const Outputs& outputs) {
  if (seeds.size() != size()) {
    throw std::invalid_argument("there must be one seed for each of the " + std::to_string(size()) +
                                " matches");
  }
  for (std::size_t index = 0; index < size(); ++index) {
    if (!seeds[index]) episode(index);
  }
  for_each_episode([&](std::size_t index) {
    if (const std::optional<std::uint64_t> seed = seeds[index])
      episodes_[index].emplace(options_, *seed);
    write_state(index, outputs);
  });
}

void EpisodeBatch::step(std::span<const float> actions, const Outputs& outputs) {
  episode(0);
  // All are checked first, so that a bad one changes nothing.
  for (std::size_t row = 0; row < rows(); ++row) {
    actions_[row] = checked_action(actions[2 * row], actions[2 * row + 1]);
  }
  for_each_episode([&](std::size_t index) {
    step_episode(index, outputs);
    write_state(index, outputs);
  });
}

void EpisodeBatch::step_episode(std::size_t index, const Outputs& outputs) {
  const std::size_t agents = options_.agents.size();
  const std::size_t first = index * agents;
  agent::Episode* running = &episode(index);
  if (running->is_over()) {
    const std::uint64_t seed = engine::scramble(running->seed() + 1);
    running = &episodes_[index].emplace(options_, seed);
  } else {
    running->step(std::span(actions_).subspan(first, agents));
  }
  const bool timed_out = running->ran_out_of_time();
  for (std::size_t agent = 0; agent < agents; ++agent) {
    const agent::Progress& progress = running->progress()[agent];
    outputs.rewards[first + agent] = weights_.mass * static_cast<float>(progress.growth) +
                                     worth_of(progress.score, weights_, progress.score_before);
    outputs.terminated[first + agent] = running->is_over() && !timed_out;
    outputs.truncated[first + agent] = timed_out;
  }
}

void EpisodeBatch::write_state(std::size_t index, const Outputs& outputs) {
  const agent::Episode& running = episode(index);
  const std::size_t agents = options_.agents.size();
  for (std::size_t agent = 0; agent < agents; ++agent) {
    const std::size_t row = index * agents + agent;
    write_observation(running.view(agent), form_, outputs.observations + row * bytes_of(form_));
    const agent::Progress& progress = running.progress()[agent];
    const match::Score& score = progress.score;
    outputs.stats[row] = {progress.mass, score.kills, score.deaths,        score.points,
                          score.team,    score.place, progress.out ? 1 : 0};
  }
}

}  // namespace coil::python
