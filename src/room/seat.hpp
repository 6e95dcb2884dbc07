// A person's place in a room. It outlives their links and their snakes.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "replication/view.hpp"
#include "room/guest.hpp"

namespace coil::room {

// A snake that has yet to appear in the room that its seat has moved to.
struct CarriedLife {
  std::int32_t mass = 0;
  std::int32_t kills = 0;
  std::uint32_t seconds = 0;
  bool frozen = false;
  std::int32_t peak_mass = 0;
};

struct Seat {
  Guest guest;
  std::uint32_t member = 0;  // never reused in this room
  engine::Id link;
  engine::Id snake;
  replication::Viewpoint viewpoint;
  std::uint32_t lives = 0;  // that have ended
  std::optional<CarriedLife> carried;

  std::uint32_t lapse_tick = 0;    // when it is freed, unless its player is heard from
  std::int32_t people_killed = 0;  // by its present snake
  bool off_the_record = false;     // that snake's life counts toward nothing
  std::uint32_t death_tick = 0;
  bool claimed = false;
  bool wants_snake = false;
  bool was_refused_play = false;  // watches for want of a player's seat, and has yet to be told
  bool stands_in = false;         // is the owner only while nobody with the owner's key is here
  std::optional<protocol::DeathNotice>
      death_notice;  // kept until the next snake, for a player who resumes

  bool wants_to_watch_next = false;
  std::uint32_t watch_tick = 0;  // the camera stays where it is until then

  std::int32_t round_kills = 0;
  std::int32_t round_best_mass = 0;
};

}  // namespace coil::room
