#include "room/seats.hpp"

#include <algorithm>
#include <utility>

namespace coil::room {

SeatId Seats::add(Seat seat) {
  count(seat, 1);
  const SeatId id = table_.add(std::move(seat));
  by_token_.emplace(table_[id].guest.token, id);
  by_member_.emplace(table_[id].member, id);
  return id;
}

void Seats::remove(SeatId id) {
  const Seat& seat = table_[id];
  count(seat, -1);
  by_snake_.remove(seat.snake);
  by_token_.erase(seat.guest.token);
  by_member_.erase(seat.member);
  table_.remove(id);
}

void Seats::count(const Seat& seat, int change) {
  ghosts_ += seat.guest.ghost ? change : 0;
  projectors_ += seat.guest.projector ? change : 0;
  pending_ += seat.pending ? change : 0;
}

void Seats::end_pending(SeatId id) {
  pending_ -= std::exchange(table_[id].pending, false) ? 1 : 0;
}

void Seats::change_token(SeatId id, const std::string& token) {
  by_token_.erase(std::exchange(table_[id].guest.token, token));
  by_token_.emplace(token, id);
}

void Seats::set_snake(SeatId id, engine::Id snake) {
  by_snake_.remove(std::exchange(table_[id].snake, snake));
  if (snake) by_snake_.add(snake, id);
}

SeatId Seats::id_of(const std::string& token) const {
  const auto found = by_token_.find(token);
  return found == by_token_.end() ? SeatId{} : found->second;
}

SeatId Seats::id_of_member(match::PlayerId member) const {
  const auto found = by_member_.find(member);
  return found == by_member_.end() ? SeatId{} : found->second;
}

SeatId Seats::id_of_snake(engine::Id snake) const {
  const SeatId* id = by_snake_.find(snake);
  return id == nullptr ? SeatId{} : *id;
}

int Seats::players() const {
  return static_cast<int>(std::ranges::count_if(
      all(), [](const Seat& seat) { return !seat.guest.watching && !seat.pending; }));
}

}  // namespace coil::room
