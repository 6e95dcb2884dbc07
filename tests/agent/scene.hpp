// A field on which the own snake is at (1000, 0) and heads down the screen, so that its right is
// -x.
#pragma once

#include <gmock/gmock.h>

#include "agent/features.hpp"
#include "agent/picture.hpp"
#include "arena/systems/indexing.hpp"
#include "tests/arena/setting.hpp"

namespace coil::agent {

struct Scene {
  static constexpr float kReach = 480;

  explicit Scene(const arena::Rules& rules = arena::bare_rules()) : field(rules, 8, 1) {}

  static engine::Point place(float ahead, float right) { return arena::at(1000 - right, ahead); }

  arena::World& world() { return field.world(); }
  // `heading` is in degrees from the own.
  engine::Id add_snake(float ahead, float right, float heading, std::int32_t mass = 10) {
    return arena::put(field, place(ahead, right), 90 + heading, mass);
  }
  void add_orb(float ahead, float right, std::int32_t mass) {
    world().food.add(place(ahead, right), mass, 0, 1000);
  }

  View view() {
    index_bodies(world());
    return {arena::observe(world(), own)};
  }
  Features features() {
    Features features;
    write_features(view(), features);
    return features;
  }
  Picture picture() {
    Picture picture;
    write_picture(view(), picture);
    return picture;
  }

  arena::Arena field;
  engine::Id own = add_snake(0, 0, 0);
};

}  // namespace coil::agent
