#include "arguments.hpp"

#include <algorithm>
#include <cmath>
#include <sstream>
#include <stdexcept>

#include "arena/room_rules.hpp"
#include "protocol/api_constants.hpp"

namespace coil::python {
namespace {

constexpr auto kLevels = std::span(protocol::kBotLevels).first<arena::kLevelCount>();

template <class... Parts>
[[noreturn]] void refuse(const Parts&... parts) {
  std::ostringstream message;
  message.precision(10);
  (message << ... << parts);
  throw std::invalid_argument(message.str());
}

double number_of(const arena::RuleRow& row, const RuleValue& value) {
  const std::string name = "the rule " + std::string(row.key);
  if (std::holds_alternative<arena::Shape arena::Rules::*>(row.field)) {
    const auto* text = std::get_if<std::string>(&value);
    return static_cast<double>(checked_choice(name, text != nullptr ? *text : "", arena::kShapes));
  }
  if (std::holds_alternative<bool arena::Rules::*>(row.field)) {
    if (const auto* flag = std::get_if<bool>(&value)) return *flag ? 1 : 0;
    refuse(name, " must be True or False");
  }
  const bool is_whole = std::holds_alternative<int arena::Rules::*>(row.field);
  if (const auto* whole = std::get_if<std::int64_t>(&value)) return static_cast<double>(*whole);
  if (const auto* real = std::get_if<double>(&value); real != nullptr && !is_whole) return *real;
  refuse(name, is_whole ? " must be a whole number" : " must be a number");
}

arena::Rules checked_rules(const Game& game) {
  checked_choice("preset", game.preset, arena::kPresets);
  arena::Rules rules = arena::with_preset({}, game.preset);
  for (const auto& [key, value] : game.rules) {
    const arena::RuleRow* row = arena::find_rule(key);
    if (row == nullptr) refuse("there is no rule '", key, "'; coil_arena.RULES lists them");
    const double number = number_of(*row, value);
    check_range("the rule " + key, number, row->min, row->max);
    set_value(rules, key, number);
  }
  if (const auto conflict = find_conflict(rules)) {
    refuse("the rule ", conflict->key, ' ', conflict->why);
  }
  return rules;
}

match::ModeSettings checked_mode(const Game& game) {
  const auto mode =
      static_cast<match::ModeIndex>(checked_choice("mode", game.mode, match::kModeKeys));
  const int teams = match::teams_for(mode, game.teams.value_or(0));
  if (game.teams && game.teams != teams) {
    refuse("the mode ", game.mode, " cannot have teams=", *game.teams, "; the nearest is ", teams);
  }
  return {mode, teams};
}

}  // namespace

std::size_t checked_choice(std::string_view name, std::string_view value,
                           std::span<const std::string_view> choices) {
  const auto found = std::ranges::find(choices, value);
  if (found != choices.end()) return found - choices.begin();
  std::string list;
  for (const std::string_view choice : choices) {
    list.append(list.empty() ? "" : ", ").append(choice);
  }
  refuse(name, " must be one of ", list, ", not '", value, "'");
}

void check_range(std::string_view name, double value, double min, double max) {
  if (value >= min && value <= max) return;
  refuse(name, " must be from ", min, " to ", max, ", not ", value);
}

agent::Action checked_action(float turn, float boost) {
  if (!std::isfinite(turn) || !std::isfinite(boost)) {
    refuse("an action must be two finite numbers, not (", turn, ", ", boost, ')');
  }
  return {turn, boost > 0};
}

agent::EpisodeOptions checked_options(const Game& game, const std::vector<std::string>& agents) {
  agent::EpisodeOptions options{.rules = checked_rules(game),
                                .mode = checked_mode(game),
                                .seconds = game.seconds,
                                .agents = agents};
  check_range("step_seconds", game.step_seconds, 0.01, 1);
  options.ticks_per_step =
      std::max(static_cast<int>(std::lround(game.step_seconds * options.rules.tick_rate)), 1);
  for (const std::string& level : game.bots) {
    options.bots.push_back({level + ' ' + std::to_string(options.bots.size() + 1),
                            static_cast<arena::Level>(checked_choice("level", level, kLevels))});
  }
  check_range("agents and bots together", static_cast<double>(options.players()), 1,
              match::BotSettings::kMaxCount);
  return options;
}

}  // namespace coil::python
