// The game's tables, so that Python repeats none of them.
#include <map>
#include <string_view>
#include <tuple>
#include <vector>

#include <nanobind/stl/map.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>
#include <nanobind/stl/tuple.h>
#include <nanobind/stl/variant.h>
#include <nanobind/stl/vector.h>

#include "arena/room_rules.hpp"
#include "arguments.hpp"
#include "bindings.hpp"
#include "episode_batch.hpp"
#include "observation.hpp"
#include "protocol/api_constants.hpp"

namespace coil::python {
namespace {

void bind_names(nb::module_& module, const char* function,
                std::span<const std::string_view> names) {
  module.def(function, [names] { return std::vector(names.begin(), names.end()); });
}

RuleValue default_of(const arena::RuleRow& row) {
  const auto typed = []<class T>(T arena::Rules::* member) -> RuleValue {
    const T value = arena::Rules{}.*member;
    if constexpr (std::is_same_v<T, arena::Shape>) {
      return std::string(arena::kShapes[static_cast<std::size_t>(value)]);
    } else if constexpr (std::is_same_v<T, float>) {
      // Six decimals drop the error of a float.
      return std::round(double{value} * 1e6) / 1e6;
    } else {
      return value;
    }
  };
  return std::visit(typed, row.field);
}

auto rule_rows() {
  std::vector<std::tuple<std::string_view, RuleValue, double, double, std::string_view>> rows;
  rows.reserve(arena::kRuleRows.size());
  for (const arena::RuleRow& row : arena::kRuleRows) {
    rows.emplace_back(row.key, default_of(row), row.min, row.max, row.help);
  }
  return rows;
}

auto feature_rows() {
  std::map<std::string_view, std::pair<std::size_t, std::size_t>> rows;
  for (const agent::FeatureRow& row : agent::kFeatureRows) {
    rows[row.name] = {row.first, row.count};
  }
  return rows;
}

std::vector<float> sector_turns() {
  std::vector<float> turns(agent::kSectors);
  for (int sector = 0; sector < agent::kSectors; ++sector) {
    turns[sector] = agent::turn_of_sector(sector);
  }
  return turns;
}

}  // namespace

void bind_constants(nb::module_& module) {
  bind_names(module, "modes", match::kModeKeys);
  bind_names(module, "levels", std::span(protocol::kBotLevels).first<arena::kLevelCount>());
  bind_names(module, "presets", arena::kPresets);
  bind_names(module, "channels", agent::kChannels);
  bind_names(module, "stats", kStatNames);
  module.def("rules", rule_rows);
  module.def("features", feature_rows);
  module.def("sector_turns", sector_turns);
  module.attr("FEATURE_COUNT") = agent::kFeatureCount;
  module.attr("PICTURE_SIZE") = agent::kPictureSize;
  module.attr("STEP_SECONDS") = std::round(agent::kStepSeconds * 1e6) / 1e6;
  module.attr("MAX_PLAYERS") = match::BotSettings::kMaxCount;
  module.attr("MAX_SECONDS") = protocol::kMaxRoundSeconds;
  module.attr("MAX_REPLAY_BYTES") = replay::kMaxFileBytes;
}

}  // namespace coil::python
