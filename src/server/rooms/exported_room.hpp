// A room with all that the server knows about it, as it is saved to disk or sent to another node.
// The members' names are part of both formats.
#pragma once

#include <map>

#include <boost/describe/class.hpp>

#include "room/saved_room.hpp"
#include "server/rooms/room_plan.hpp"
#include "server/store/person.hpp"

namespace coil::server {

struct ExportedRoom {
  bool is_private() const { return !owner_key.empty(); }

  std::string code;
  std::string owner_key;  // empty for a public room
  net::Address creator;
  RoomPlan plan;  // a public room ignores it, and follows the server's settings
  room::SavedRoom saved;
  std::map<std::string, Person> people;  // by their seats' tokens
  int empty_seconds = 0;                 // how long it has been empty
};
BOOST_DESCRIBE_STRUCT(ExportedRoom, (),
                      (code, owner_key, creator, plan, saved, people, empty_seconds))

}  // namespace coil::server
