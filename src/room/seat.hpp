// A person's place in a room. It outlives their links and their snakes.
#pragma once

#include <cstdint>
#include <optional>

#include "match/player.hpp"
#include "replication/camera_control.hpp"
#include "room/guest.hpp"

namespace coil::room {

// What the records need to know of a seat's present snake.
struct LifeRecord {
  std::uint64_t id = 0;
  std::int32_t people_killed = 0;
  bool off_the_record = false;  // the life counts toward nothing
};

// The part of a seat that is saved with its room.
struct SavedSeat {
  Guest guest;
  match::PlayerId member = 0;
  LifeRecord life;
  bool claimed = false;  // a link has sat down in it
  bool wants_snake = false;
  bool stands_in = false;  // is the owner only while nobody with the owner's key is here
  bool frozen_by_admin = false;
  // Its link was cut by a restart or a move. Its snake stands still until the player is back.
  bool awaited = false;
  std::optional<protocol::DeathNotice> death_notice;  // kept until the next snake
  bool pending = false;  // waits for a host's approval. Until then it sees nothing, and is not seen
  bool ready = false;
};

struct Seat : SavedSeat {
  match::Identity person;  // guest.person(), worked out once
  engine::Id link;
  engine::Id snake;
  replication::CameraControl camera;

  std::uint32_t expiry_tick = 0;           // when it is freed, unless its player is heard from
  std::uint32_t death_tick = 0;            // it moves on while the seat may idle
  std::optional<std::uint32_t> clip_tick;  // of its last death in this run of the room
  std::uint32_t first_snake_tick = 0;
  // When an awaited player's snake moves again. It is set once, when they first sit down.
  std::optional<std::uint32_t> resume_tick;
  bool was_refused_play = false;  // watches for want of a player's seat, and has yet to be told

  bool co_host = false;
  bool has_steered = false;  // since its last snake was born

  // What the link was last told.
  arena::Team team = 0;
  bool waits_for_round = false;
  protocol::OwnScore score;

  // What the match was last told.
  bool active = false;
  bool self_judging = false;

  // Starts loading what every tick reads.
  void prefetch() const {
    __builtin_prefetch(&guest.watching);
    __builtin_prefetch(&pending);
    __builtin_prefetch(&snake);
    __builtin_prefetch(&expiry_tick);
  }

  // Of the death whose notice it still has.
  std::optional<std::uint32_t> noticed_death_tick() const {
    return death_notice ? clip_tick : std::nullopt;
  }
  bool is_hidden() const { return guest.ghost || pending; }
  bool has_key() const { return guest.owner && !stands_in; }

  protocol::Role role() const {
    using enum protocol::Role;
    if (has_key()) return kOwner;
    if (co_host) return kCoHost;
    return stands_in ? kStandIn : kMember;
  }

  bool belongs_to(const match::Identity& someone) const {
    return !guest.ghost && person.is_same_person(someone);
  }
};

}  // namespace coil::room
