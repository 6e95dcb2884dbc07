#include "arena/room_rules.hpp"

#include <algorithm>
#include <type_traits>

namespace coil::arena {

const RoomRule* find_room_rule(std::string_view key) {
  const auto found = std::ranges::find(kRoomRules, key, &RoomRule::key);
  return found == kRoomRules.end() ? nullptr : &*found;
}

const RuleRow* find_rule(std::string_view key) {
  const auto found = std::ranges::find(kRuleRows, key, &RuleRow::key);
  return found == kRuleRows.end() ? nullptr : &*found;
}

double value_of(const Rules& rules, const RuleRow& row) {
  return std::visit([&](auto member) { return static_cast<double>(rules.*member); }, row.field);
}

void set_value(Rules& rules, std::string_view key, double value) {
  const auto set = [&]<class T>(T Rules::* member) {
    using Number = std::conditional_t<std::is_same_v<T, float>, float, int>;
    rules.*member = static_cast<T>(static_cast<Number>(value));
  };
  std::visit(set, find_rule(key)->field);
}

Rules with_values(Rules rules, const RuleValues& values) {
  for (const auto& [key, wanted] : values) {
    const RoomRule* range = find_room_rule(key);
    if (range != nullptr) set_value(rules, key, std::clamp(wanted, range->min, range->max));
  }
  return rules;
}

Rules with_preset(Rules rules, std::string_view preset) {
  for (const PresetValue& one : kPresetValues) {
    if (one.preset == preset) set_value(rules, one.key, one.value);
  }
  return rules;
}

}  // namespace coil::arena
