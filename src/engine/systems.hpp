// A tick is a list of systems, which run in order.
#pragma once

#include <array>
#include <string_view>

#include "engine/probe.hpp"

namespace coil::engine {

template <class World>
struct System {
  std::string_view name;
  void (*run)(World& world);
};

template <class World, std::size_t kCount>
void run_systems(const std::array<System<World>, kCount>& systems, World& world, Probe* probe) {
  for (const System<World>& system : systems) {
    system.run(world);
    report(probe, system.name);
  }
}

}  // namespace coil::engine
