// Checks what Python passes in. A bad value throws, which Python sees as a ValueError.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "agent/episode.hpp"

namespace coil::python {

// Returns the index of `value` in `choices`.
std::size_t checked_choice(std::string_view name, std::string_view value,
                           std::span<const std::string_view> choices);
void check_range(std::string_view name, double value, double min, double max);

agent::Action checked_action(float turn, float boost);

using RuleValue = std::variant<bool, std::int64_t, double, std::string>;

// The fields of Python's Game, with each bot's level written out.
struct Game {
  std::string mode;
  std::optional<int> teams;
  int seconds = 0;
  double step_seconds = 0;
  std::string preset;
  std::map<std::string, RuleValue> rules;
  std::vector<std::string> bots;
};

agent::EpisodeOptions checked_options(const Game& game, const std::vector<std::string>& agents);

}  // namespace coil::python
