// What the hosts of a private room choose. A public room's plan has only its seats and its mode.
#pragma once

#include <string>

#include "arena/room_rules.hpp"
#include "room/options.hpp"
#include "server/config/settings.hpp"
#include "server/json/json.hpp"

namespace coil::server {

// An event has as many of these as it has seats for players.
inline constexpr int kPrivateWatchingSeats = 8;

// The members' names are part of the formats of saved rooms and of the cluster.
struct RoomPlan {
  // A mode that this build lacks is played as the free one.
  match::ModeIndex mode_index() const { return match::find_mode(mode).value_or(match::kFreeMode); }

  int seats = 12;
  int bots = 6;  // in addition to the people
  match::BotMix bot_mix = match::BotMix::kMixed;
  std::string name;
  std::string mode = "free";
  int teams = 0;
  bool power_ups = false;
  arena::RuleValues rules;  // those that differ from the server's
  bool event = false;
  match::AccountId owner_account = 0;  // of an event: it is the owner in any browser
  bool locked = false;
  bool approval = false;
  bool hide_code = false;
  bool allow_bots = false;
  std::string new_code;  // if set, newcomers need this instead of the room's own code
  int reopenings = 0;    // how often a node has taken the event over from one that failed

  friend bool operator==(const RoomPlan&, const RoomPlan&) = default;
};
BOOST_DESCRIBE_STRUCT(RoomPlan, (),
                      (seats, bots, bot_mix, name, mode, teams, power_ups, rules, event,
                       owner_account, locked, approval, hide_code, allow_bots, new_code,
                       reopenings))

// Members that have their default are left out, because a node publishes every plan each second.
void tag_invoke(boost::json::value_from_tag tag, Json& json, const RoomPlan& plan);

// The server's rules with the plan's own. They may have a conflict.
arena::Rules rules_of(const RoomPlan& plan, const Settings& settings);

room::RoomOptions public_options(const RoomPlan& plan, const Settings& settings);
room::RoomOptions private_options(const RoomPlan& plan, const Settings& settings,
                                  const std::string& code, const std::string& owner_key);

// These two follow from the owner's key, and neither it nor the room's code follows from them.
std::string projector_key_of(const std::string& owner_key);
std::string results_key_of(const std::string& owner_key);

}  // namespace coil::server
