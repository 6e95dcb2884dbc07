// Chooses the snake that a projector shows: a person's, if any is alive, and where the action is.
#pragma once

#include <cstdint>

#include "match/state.hpp"

namespace coil::replication {

class Director {
 public:
  // After each step of the match.
  void update(const match::State& state);

  // Null while the camera stays on a death, and on an empty field.
  engine::Id subject() const { return subject_; }

 private:
  engine::Id subject_;
  engine::Id killer_;  // of the last subject
  std::uint32_t cut_tick_ = 0;
  std::uint32_t next_look_tick_ = 0;
};

}  // namespace coil::replication
