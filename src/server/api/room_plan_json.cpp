#include "server/api/room_plan_json.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "server/api/access_checks.hpp"
#include "server/api/invite.hpp"
#include "server/base/text.hpp"
#include "server/words/names.hpp"

namespace coil::server {
namespace {

using arena::kShapes;

Refusal bad_rules(const std::string& message) {
  return {400, "bad_rules", message};
}

template <class Type>
bool is_of_type(const arena::RoomRule& rule) {
  return std::holds_alternative<Type arena::Rules::*>(arena::find_rule(rule.key)->field);
}

double read_rule(const arena::RoomRule& rule, const boost::json::value& value) {
  const std::string name = fmt::format("rules.{}", rule.key);
  if (is_of_type<arena::Shape>(rule)) return read_choice(value, name, kShapes);
  if (is_of_type<bool>(rule)) {
    if (!value.is_bool()) throw bad_rules(name + " must be true or false.");
    return value.get_bool() ? 1 : 0;
  }
  const bool whole = is_of_type<int>(rule);
  const double number = value.is_number() ? value.to_number<double>() : rule.min - 1;
  if (number < rule.min || number > rule.max || (whole && number != std::floor(number))) {
    throw bad_rules(fmt::format("{} must be a {} from {} to {}.", name,
                                whole ? "whole number" : "number", rule.min, rule.max));
  }
  return number;
}

// The preset's values, and then those that are given.
arena::RuleValues read_rules(const Fields& body) {
  arena::RuleValues values;
  const std::string_view preset = arena::kPresets[body.choice("preset", arena::kPresets, 0)];
  for (const arena::PresetValue& one : arena::kPresetValues) {
    if (one.preset == preset) values[std::string(one.key)] = one.value;
  }
  if (!body.has("rules")) return values;
  if (!body["rules"].is_object()) throw bad_rules("rules must be an object.");
  for (const auto& [key, value] : body["rules"].get_object()) {
    const arena::RoomRule* rule = arena::find_room_rule(key);
    if (rule == nullptr) {
      std::vector<std::string_view> keys(arena::kRoomRules.size());
      std::ranges::transform(arena::kRoomRules, keys.begin(), &arena::RoomRule::key);
      throw bad_rules(
          fmt::format("A room has no rule {}. It has {}.", in_quotes(key), fmt::join(keys, ", ")));
    }
    values[key] = read_rule(*rule, value);
  }
  return values;
}

// A rule that shapes the field keeps its value, and may only be repeated.
arena::RuleValues with_field_of(const arena::RuleValues& former, arena::RuleValues values) {
  for (const arena::RoomRule& rule : arena::kRoomRules) {
    const std::string key(rule.key);
    if (!rule.fixed) continue;
    if (values.contains(key) && (!former.contains(key) || former.at(key) != values[key])) {
      throw bad_rules(fmt::format("rules.{} cannot change once the room is made.", key));
    }
    if (former.contains(key)) values[key] = former.at(key);
  }
  return values;
}

int read_teams(const Fields& body, match::ModeIndex mode, int former) {
  if (!body.has("teams")) return match::teams_for(mode, former);
  const int teams = body.number("teams", 0, arena::kMaxTeams, 0);
  if (teams == match::teams_for(mode, teams)) return teams;
  constexpr std::array kAllowed{"0", "0, or from 2 to 4,", "from 2 to 4"};
  throw bad_request(fmt::format("teams must be {} in the mode {}.",
                                kAllowed[static_cast<std::size_t>(match::kModes[mode].teams)],
                                match::kModeKeys[mode]));
}

void read_choices(const Call& call, const Fields& body, RoomPlan& plan) {
  if (body.has("name")) {
    plan.name = line_of_text(body.text("name"), protocol::kMaxRoomNameCodePoints);
    check_words(call, plan.name);
  }
  const match::ModeIndex mode = body.choice("mode", match::kModeKeys, plan.mode_index());
  plan.teams = read_teams(body, mode, mode == plan.mode_index() ? plan.teams : 0);
  plan.mode = match::kModeKeys[mode];
  plan.bots = body.number("bots", 0, protocol::kMaxPrivateBots, plan.bots);
  plan.bot_mix = body.choice("level", kBotLevels, plan.bot_mix);
  for (const auto& [name, flag] : {std::pair("power_ups", &plan.power_ups),
                                   {"locked", &plan.locked},
                                   {"approval", &plan.approval},
                                   {"hide_code", &plan.hide_code},
                                   {"allow_bots", &plan.allow_bots}}) {
    if (body.has(name)) *flag = body.flag(name);
  }
}

void check_rules(const RoomPlan& plan, const Settings& settings) {
  if (const auto conflict = find_conflict(rules_of(plan, settings))) {
    throw bad_rules(fmt::format("rules.{} {}.", conflict->key, conflict->why));
  }
}

boost::json::object rules_json(const arena::RuleValues& values) {
  boost::json::object json;
  for (const auto& [key, value] : values) {
    const arena::RoomRule* rule = arena::find_room_rule(key);
    if (rule == nullptr) continue;
    if (is_of_type<arena::Shape>(*rule)) {
      json[key] = kShapes[value == 0 ? 0 : 1];
    } else if (is_of_type<bool>(*rule)) {
      json[key] = value != 0;
    } else if (value == std::floor(value)) {
      json[key] = static_cast<std::int64_t>(value);
    } else {
      json[key] = value;
    }
  }
  return json;
}

}  // namespace

RoomPlan read_new_plan(const Call& call) {
  const Fields body = call.body();
  const Settings& settings = call.settings;
  const bool may_host = may_host_events(call);
  // Whoever may host an event gets one where only an event would do.
  const bool needs_event =
      settings.limits.private_rooms == 0 ||
      (body["seats"].is_int64() && body["seats"].get_int64() > protocol::kMaxPrivateSeats);
  RoomPlan plan;
  plan.event = body.has("event") ? body.flag("event") : may_host && needs_event;
  if (plan.event && !may_host)
    throw Refusal(403, "events_not_allowed", "You may not create an event on this server.");
  if (plan.event) plan.owner_account = call.person().account;
  const int most_seats = plan.event ? settings.events.seats : protocol::kMaxPrivateSeats;
  plan.seats = body.number("seats", protocol::kMinPrivateSeats, most_seats,
                           std::min(plan.seats, most_seats));
  plan.power_ups = settings.room.rules.power_ups;
  read_choices(call, body, plan);
  plan.rules = read_rules(body);
  check_rules(plan, settings);
  return plan;
}

void read_plan_changes(const Call& call, RoomPlan& plan) {
  const Fields body = call.body();
  if (body.number("seats", 0, INT32_MAX, plan.seats) != plan.seats) {
    throw bad_request("seats cannot change once the room is made.");
  }
  read_choices(call, body, plan);
  if (!body.has("rules") && !body.has("preset")) return;
  plan.rules = with_field_of(plan.rules, read_rules(body));
  check_rules(plan, call.settings);
}

boost::json::object room_json(const Call& call, const RoomSummary& room) {
  const RoomPlan& plan = room.plan;
  const room::RoomOptions open = public_options(plan, call.settings);
  return {
      {"room", room.invite_code()},
      {"id", room.code},
      {"link", shared_link(call, "room", room.invite_code())},
      {"private", room.is_private},
      {"event", plan.event},
      {"name", plan.name},
      {"people", room.players},
      {"seats", room.seats},
      {"bots", room.is_private ? plan.bots : open.bots},
      {"level", kBotLevels[static_cast<std::size_t>(room.is_private ? plan.bot_mix : open.bot_mix) %
                           kBotLevels.size()]},
      {"mode", match::kModeKeys[plan.mode_index()]},
      {"teams", room.is_private ? plan.teams : open.mode.teams},
      {"power_ups", room.is_private ? plan.power_ups : open.rules.power_ups},
      {"rules", rules_json(plan.rules)},
      {"locked", plan.locked},
      {"approval", plan.approval},
      {"hide_code", plan.hide_code},
      {"allow_bots", room.is_private ? plan.allow_bots : open.info.allow_bots}};
}

boost::json::object usual_rules_json(const Settings& settings) {
  arena::RuleValues values;
  for (const arena::RoomRule& rule : arena::kRoomRules) {
    const double value = value_of(settings.room.rules, *arena::find_rule(rule.key));
    // Three decimals are enough for every rule, and drop the error of a float.
    values[std::string(rule.key)] = std::round(1000 * value) / 1000;
  }
  return rules_json(values);
}

void add_link(const Call& call, const std::string& page, std::string_view key,
              boost::json::object& json) {
  json[page + "_key"] = key;
  json[page + "_link"] = shared_link(call, page, key);
}

}  // namespace coil::server
