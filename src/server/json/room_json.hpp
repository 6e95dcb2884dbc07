// The JSON form of a saved room and of the people in it.
#pragma once

#include "room/saved_room.hpp"
#include "server/json/json.hpp"
#include "server/store/person.hpp"

namespace coil::match {
BOOST_DESCRIBE_STRUCT(Badge, (), (name, colour, bot, account, team))
}

namespace coil::server {
BOOST_DESCRIBE_STRUCT(Person, (), (browser, account, address, login, admin))
}

namespace coil::room {

// These are not templates, so that a room's many conversions are compiled only once.
SavedRoom tag_invoke(boost::json::value_to_tag<SavedRoom> tag, const server::Json& json);
void tag_invoke(boost::json::value_from_tag tag, server::Json& json, const SavedRoom& saved);

}  // namespace coil::room
