// A room's people going on in another room. Each keeps their seat's token and their snake's life.
#include "room/room.hpp"

namespace coil::room {

RoomContents Room::pack() const {
  const std::uint32_t rate = world().rules.tick_rate;
  RoomContents contents{.last_member = last_member_,
                        .kicked = kicked_,
                        .kicked_by_stand_ins = kicked_by_stand_ins_,
                        .dismissed = dismissed_,
                        .has_had_owner = has_had_owner_,
                        .past_scores = rounds_.past_scores()};
  if (rounds_.running()) {
    contents.round_seconds =
        (rounds_.end_tick() - std::min(world().tick, rounds_.end_tick())) / rate + 1;
  }
  for (Seat seat : seats_.rows()) {
    if (const arena::Snake* snake = world().snakes.find(seat.snake)) {
      const arena::Life& life = world().lives[seat.snake];
      seat.carried = {snake->mass, life.kills, (world().tick - life.born_tick) / rate,
                      snake->frozen, world().peak_mass(seat.snake)};
      seat.wants_snake = true;
    }
    contents.seats.push_back(std::move(seat));
  }
  return contents;
}

void Room::unpack(const RoomContents& contents) {
  if (contents.round_seconds > 0)
    rounds_.start({}, seconds_on(static_cast<int>(contents.round_seconds)));
  for (Seat seat : contents.seats) {
    seat.link = seat.snake = {};
    seat.death_tick = seat.watch_tick = world().tick;
    add_seat(std::move(seat));
  }
  last_member_ = contents.last_member;
  kicked_ = contents.kicked;
  kicked_by_stand_ins_ = contents.kicked_by_stand_ins;
  dismissed_ = contents.dismissed;
  has_had_owner_ = contents.has_had_owner;
  rounds_.restore(contents.past_scores);
}

void Room::send_on() {
  for (Seat& seat : seats_.rows()) {
    seat.snake = {};
    seat.carried.reset();
  }
  while (seats_.size() > 0) {
    free_seat(seats_.ids().back(), engine::CloseReason::kMoved);
  }
  close(engine::CloseReason::kMoved);
}

void Room::resume_life(Seat& seat) {
  const CarriedLife carried = *std::exchange(seat.carried, std::nullopt);
  arena::Life& life = arena_.world().lives[seat.snake];
  life.kills = carried.kills;
  life.mass_before_boosting = carried.peak_mass;
  // It may wrap round, and the differences that are taken of it wrap back.
  life.born_tick -= carried.seconds * world().rules.tick_rate;
  arena_.world().snakes[seat.snake].frozen = carried.frozen;
}

}  // namespace coil::room
