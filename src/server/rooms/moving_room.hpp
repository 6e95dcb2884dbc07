// A room on its way to another node.
#pragma once

#include <map>

#include "room/room.hpp"
#include "server/json/room_json.hpp"

namespace coil::server {

// What the creator of a private room chooses.
struct RoomPlan {
  int seats = 12;
  int bots = 6;  // beside the people
  match::BotMix bot_mix = match::BotMix::kMixed;
};
BOOST_DESCRIBE_STRUCT(RoomPlan, (), (seats, bots, bot_mix))

struct MovingRoom {
  std::string code;
  std::string owner_key;  // empty for a public room, of whose plan only the seats count
  net::Address creator;
  RoomPlan plan;
  room::SavedRoom contents;
  std::map<std::string, Person> people;  // by their seats' tokens
};
BOOST_DESCRIBE_STRUCT(MovingRoom, (), (code, owner_key, creator, plan, contents, people))

}  // namespace coil::server
