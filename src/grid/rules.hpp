// Grid Snake as the engine's rules object: classic, battle, and the solo AI. A tick is one step.
#pragma once

#include "engine/probe.hpp"
#include "grid/world.hpp"

namespace coil::grid {

struct Rules {
  using Input = Turn;

  explicit Rules(const Options& options);

  // The first to come steers the first side's snake, unless an AI does. Any others watch.
  void join(engine::Player player);
  void leave(engine::Player player);
  void hear(engine::Player player, const Turn& turn);
  void tick(engine::Probe* probe = nullptr);

  World world;
  engine::Player at_the_wheel;
};

}  // namespace coil::grid
