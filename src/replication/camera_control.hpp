// Points one viewer's camera: at their own snake, at a snake that they watch, or at a place.
#pragma once

#include <cstdint>

#include "replication/scoreboard.hpp"
#include "replication/view.hpp"

namespace coil::replication {

class CameraControl {
 public:
  // Until there is a snake to follow. `view` is how far it sees to each side.
  void fix_at(engine::Point centre, std::int32_t view) {
    viewpoint_ = {.centre = centre, .view = view};
  }
  // Moves a spectator on to the next snake in rank.
  void watch_next() { wants_next_ = true; }

  // After each tick. `own` is null for a viewer without a snake.
  void update(engine::Id own, bool spectating, const arena::World& world,
              const Scoreboard& scoreboard);

  // Instead of update(), for a camera that someone else points. With a null snake, it stays put.
  void watch(engine::Id snake, const arena::World& world);

  const Viewpoint& viewpoint() const { return viewpoint_; }

 private:
  Viewpoint viewpoint_;
  bool wants_next_ = false;
  std::uint32_t next_switch_tick_ = 0;
};

}  // namespace coil::replication
