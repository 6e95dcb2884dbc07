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

// Adds what only its hosts are told.
void add_host_links(const Call& call, std::string_view projector_key, std::string_view results_key,
                    boost::json::object& json);

}  // namespace coil::server
