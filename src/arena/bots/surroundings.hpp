// One look around, from which a hard bot makes all the choices of a thought.
#pragma once

#include <array>
#include <span>

#include "arena/bots/self.hpp"

namespace coil::arena {

// Another snake whose head is near, by what anyone can see of it. Lengths are in subunits.
struct Rival {
  engine::Id id;
  engine::Vec at;  // from the bot's head
  engine::Vec forward;
  float speed;
  float touch;  // the distance at which the two heads meet
  float length;
  bool shielded;
};

// Places are relative to the bot's head.
class Surroundings {
 public:
  // The ways out are told in this many equal sectors, from angle 0 up.
  static constexpr int kSectors = 32;

  Surroundings(const World& world, const Self& self);

  std::span<const Rival> rivals() const { return std::span(rivals_).first(rival_count_); }

  // How far the head would be from touching a body: exact near one, too great further off.
  float gap_at(engine::Vec place) const;

  // One bit for each sector in which a body or the border is close.
  std::uint32_t walled_sectors() const { return walled_; }

 private:
  static constexpr int kLanes = 8;
  static constexpr int kMostCircles = 96 * kLanes;

  void notice(const World& world, const Self& self, const Piece& piece, const engine::Box& sight);
  void add_circle(engine::Vec centre, float radius);
  void wall_off(engine::Vec centre, float radius);

  std::array<float, kMostCircles> x_;
  std::array<float, kMostCircles> y_;
  std::array<float, kMostCircles> half_radius_;
  std::array<float, kMostCircles> per_diameter_;
  int circle_count_ = 0;
  std::array<Rival, 16> rivals_;
  std::size_t rival_count_ = 0;
  std::uint32_t walled_ = 0;
};

}  // namespace coil::arena
