// A room's seats, found by id, by token, by member or by snake.
#pragma once

#include <map>
#include <string>

#include "engine/table.hpp"
#include "room/seat.hpp"

namespace coil::room {

using SeatId = engine::Id;

class Seats {
 public:
  // No other seat may have its token or its member.
  SeatId add(Seat seat);
  void remove(SeatId id);
  void change_token(SeatId id, const std::string& token);
  void end_pending(SeatId id);
  // A null snake takes the seat's snake away.
  void set_snake(SeatId id, engine::Id snake);

  // These give null if there is no such seat.
  SeatId id_of(const std::string& token) const;
  SeatId id_of_member(match::PlayerId member) const;
  SeatId id_of_snake(engine::Id snake) const;
  Seat* find(SeatId id) { return table_.find(id); }
  const Seat* find(SeatId id) const { return table_.find(id); }

  Seat& operator[](SeatId id) { return table_[id]; }
  std::span<Seat> all() { return table_.rows(); }
  std::span<const Seat> all() const { return table_.rows(); }
  // `visit` may remove the seat that it is given.
  template <class Visit>
  void each_removable(Visit&& visit) {
    table_.each_removable(visit);
  }

  int projectors() const { return projectors_; }
  int pending() const { return pending_; }
  // All but ghosts, and those who wait for approval.
  int people() const { return static_cast<int>(table_.size()) - ghosts_ - pending_; }
  // Those who are not just watching.
  int players() const;

 private:
  void count(const Seat& seat, int change);

  engine::Table<Seat> table_;
  std::map<std::string, SeatId> by_token_;
  std::map<match::PlayerId, SeatId> by_member_;
  engine::Components<SeatId> by_snake_;
  int ghosts_ = 0;
  int projectors_ = 0;
  int pending_ = 0;
};

}  // namespace coil::room
