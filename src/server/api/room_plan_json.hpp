// A private room's plan in requests and in answers.
#pragma once

#include <boost/json/object.hpp>

#include "server/api/call.hpp"
#include "server/rooms/room_summary.hpp"

namespace coil::server {

// Both read the call's body, and throw a Refusal that names what is wrong with it.
RoomPlan read_new_plan(const Call& call);
void read_plan_changes(const Call& call, RoomPlan& plan);

// What anyone who may join the room is told of it.
boost::json::object room_json(const Call& call, const RoomSummary& room);

// What each rule is in a room that does not set it.
boost::json::object usual_rules_json(const Settings& settings);

// Adds PAGE_key and PAGE_link, for the projector or the results.
void add_link(const Call& call, const std::string& page, std::string_view key,
              boost::json::object& json);

}  // namespace coil::server
