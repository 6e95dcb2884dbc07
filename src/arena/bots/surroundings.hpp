// The bodies and heads near a hard bot, collected once for each decision.
#pragma once

#include <array>
#include <span>

#include "arena/bots/path.hpp"
#include "arena/observation.hpp"

namespace coil::arena {

// Another snake whose head is near. Lengths are in subunits.
struct Rival {
  engine::Id id;
  engine::Vec offset;  // from the bot's head to this head
  engine::Vec forward;
  float speed;
  float contact_distance;  // at which the two heads touch
  float length;            // estimated from the radius, as the tail may be out of view
  bool shielded;
};

// Where the bot's head would touch one segment.
struct Circle {
  engine::Vec centre;
  float radius;
};

// Positions are relative to the bot's head.
class Surroundings {
 public:
  explicit Surroundings(const Observation& seen);

  // The nearest ones, nearest first.
  std::span<const Rival> rivals() const { return std::span(rivals_).first(rival_count_); }

  // The circles of the other snakes' segments are numbered from 0.
  int other_snakes_circles() const { return other_snakes_circles_; }
  Circle circle(int i) const { return {{x_[i], y_[i]}, 2 * half_radius_[i]}; }

  // How far a head is from touching a body, after each step. It is exact close to a body, and too
  // large further away.
  PerStep<float> clearance_along(const Path& path) const;

 private:
  static constexpr int kMaxCircles = 768;
  static constexpr std::size_t kMaxRivals = 16;

  void add_circle(engine::Vec centre, float radius);
  void add_rival(const Rival& rival);

  std::array<float, kMaxCircles> x_;
  std::array<float, kMaxCircles> y_;
  std::array<float, kMaxCircles> half_radius_;
  std::array<float, kMaxCircles> inverse_diameter_;
  int circle_count_ = 0;
  int other_snakes_circles_ = 0;              // the own body's come after them
  std::array<Rival, kMaxRivals + 1> rivals_;  // the last slot takes the one that is dropped
  std::size_t rival_count_ = 0;
};

}  // namespace coil::arena
