// Episodes with the same options, which are stepped together on several threads.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include <tbb/partitioner.h>
#include <tbb/task_arena.h>

#include "agent/episode.hpp"

namespace coil::python {

// What each of these is worth.
struct RewardWeights {
  float mass;
  float kill;
  float death;
  float point;
};

// One agent's row in the array that Python makes a step's info from.
struct Stats {
  std::int32_t mass;
  std::int32_t kills;
  std::int32_t deaths;
  std::int32_t points;
  std::int32_t team;
  std::int32_t place;
  std::int32_t out;
};
inline constexpr auto kStatNames =
    std::to_array<std::string_view>({"mass", "kills", "deaths", "points", "team", "place", "out"});

// The caller's arrays. Each has a row for each agent, episode by episode.
struct Outputs {
  std::byte* observations;
  Stats* stats;
  // Only a step writes these.
  float* rewards = nullptr;
  bool* terminated = nullptr;
  bool* truncated = nullptr;
};

class EpisodeBatch {
 public:
  // With 0 threads, it has one for each core.
  EpisodeBatch(agent::EpisodeOptions options, int episodes, agent::Form form, RewardWeights weights,
               int threads);
  EpisodeBatch(const EpisodeBatch&) = delete;

  std::size_t size() const { return episodes_.size(); }
  std::size_t rows() const { return size() * options_.agents.size(); }
  const agent::EpisodeOptions& options() const { return options_; }
  agent::Form form() const { return form_; }
  int threads() const { return threads_.max_concurrency(); }
  // Throws if there is none yet.
  agent::Episode& episode(std::size_t index);

  // One for each episode. An episode that has no seed goes on.
  void reset(std::span<const std::optional<std::uint64_t>> seeds, const Outputs& outputs);
  // A turn and a boost for each row. An episode that was over starts again instead, with a seed
  // that follows from its last.
  void step(std::span<const float> actions, const Outputs& outputs);

 private:
  template <class Work>
  void for_each_episode(const Work& work);
  void step_episode(std::size_t index, const Outputs& outputs);
  void write_state(std::size_t index, const Outputs& outputs);

  agent::EpisodeOptions options_;
  agent::Form form_;
  RewardWeights weights_;
  std::vector<std::optional<agent::Episode>> episodes_;
  std::vector<agent::Action> actions_;
  tbb::task_arena threads_;
  // It gives a thread the same episodes on each step, which are then in its cache.
  tbb::affinity_partitioner partitioner_;
};

}  // namespace coil::python
