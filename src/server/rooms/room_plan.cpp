#include "server/rooms/room_plan.hpp"

#include "server/base/secrets.hpp"

namespace coil::server {
namespace {

constexpr std::size_t kDerivedKeyLength = 20;

static_assert(3 * protocol::kMaxEventSeats <= protocol::kMaxPartyMembers);

// The host may have changed the server's rules since the plan was checked.
arena::Rules playable_rules(const RoomPlan& plan, const Settings& settings) {
  arena::Rules rules = rules_of(plan, settings);
  if (!find_conflict(rules)) return rules;
  rules = settings.room.rules;
  rules.power_ups = plan.power_ups;
  arena::RuleValues field = plan.rules;
  std::erase_if(field, [](const auto& value) {
    const arena::RoomRule* rule = arena::find_room_rule(value.first);
    return rule == nullptr || !rule->fixed;
  });
  return with_values(rules, field);
}

}  // namespace

void tag_invoke(boost::json::value_from_tag tag, Json& json, const RoomPlan& plan) {
  static const Json defaults = [&] {
    Json all;
    boost::json::tag_invoke<RoomPlan>(tag, all, RoomPlan());
    return all;
  }();
  boost::json::tag_invoke<RoomPlan>(tag, json, plan);
  for (const auto& member : defaults.get_object()) {
    if (json.at(member.key()) == member.value()) json.get_object().erase(member.key());
  }
}

arena::Rules rules_of(const RoomPlan& plan, const Settings& settings) {
  arena::Rules rules = with_values(settings.room.rules, plan.rules);
  rules.power_ups = plan.power_ups;
  return rules;
}

room::RoomOptions public_options(const RoomPlan& plan, const Settings& settings) {
  room::RoomOptions options = settings.room;
  options.seats = plan.seats;
  options.info.allow_bots = settings.access.public_bots;
  options.mode = match::open_arena_settings(plan.mode_index(), settings.public_rooms.teams,
                                            settings.public_rooms.round_seconds);
  return options;
}

room::RoomOptions private_options(const RoomPlan& plan, const Settings& settings,
                                  const std::string& code, const std::string& owner_key) {
  room::RoomOptions options = settings.room;
  options.rules = playable_rules(plan, settings);
  options.seats = plan.seats;
  options.watching_seats = std::max(plan.event ? plan.seats : 0, kPrivateWatchingSeats);
  options.bots = plan.bots;
  options.bots_stay = true;
  options.bot_mix = plan.bot_mix;
  options.party = true;
  options.mode = {plan.mode_index(), match::teams_for(plan.mode_index(), plan.teams)};
  options.info = {.name = plan.name.size() <= protocol::kMaxRoomNameBytes ? plan.name : "",
                  .code = plan.new_code.empty() ? code : plan.new_code,
                  .results_key = results_key_of(owner_key),
                  .event = plan.event,
                  .locked = plan.locked,
                  .approval = plan.approval,
                  .hide_code = plan.hide_code,
                  .allow_bots = plan.allow_bots};
  return options;
}

std::string projector_key_of(const std::string& owner_key) {
  return digest("projector " + owner_key).substr(0, kDerivedKeyLength);
}

std::string results_key_of(const std::string& owner_key) {
  return digest("results " + owner_key).substr(0, kDerivedKeyLength);
}

}  // namespace coil::server
