// What a private room's hosts can ask of its round and its members, and what they are shown of it.
#pragma once

#include <functional>

#include <boost/json/object.hpp>

#include "room/room.hpp"
#include "server/base/fields.hpp"

namespace coil::server {

// It runs on the room's thread, for a caller who has this role. It may throw a Refusal, and has
// changed nothing then.
using HostAction = std::function<void(room::Room&, protocol::Role)>;

// Throws a Refusal unless `role` is at least `needed`.
void require_role(protocol::Role role, protocol::Role needed);

// Both throw a Refusal for a bad body.
HostAction read_round_action(const Fields& body);
HostAction read_member_action(const Fields& body);

// Adds the room's round, and its members.
void add_room_state(const room::Room& room, boost::json::object& json);

}  // namespace coil::server
