#include "arena/bots/dodging.hpp"

#include <array>

#include "arena/systems/indexing.hpp"

namespace coil::arena {
namespace {

using engine::Angle;
using engine::Vec;

constexpr int kSteps = 8;
constexpr float kMargin = 14 * engine::kSubunits;

// Circles to keep the centre of the head out of, relative to where it is now.
class Obstacles {
 public:
  void add(Vec centre, float radius) {
    if (count_ == kMost) return;
    x_[count_] = centre.x;
    y_[count_] = centre.y;
    // Already too close, a bot may still take any way that leads no closer.
    radius_squared_[count_] = std::min(radius * radius, 0.98F * dot(centre, centre));
    ++count_;
  }

  bool cover(Vec p) const {
    int hits = 0;
    for (int i = 0; i < count_; ++i) {
      const Vec offset = Vec{x_[i], y_[i]} - p;
      hits += dot(offset, offset) < radius_squared_[i] ? 1 : 0;
    }
    return hits > 0;
  }

 private:
  static constexpr int kMost = 512;

  std::array<float, kMost> x_;
  std::array<float, kMost> y_;
  std::array<float, kMost> radius_squared_;
  int count_ = 0;
};

class Lookahead {
 public:
  Lookahead(const World& world, const Self& self, Heads heads)
      : world_(world), self_(self), heads_(heads) {
    step_ticks_ = (self.foresight_ticks(world.rules) + kSteps - 1) / kSteps;
    const std::int32_t reach =
        engine::nearest(kSteps * stride(self.snake.speed)) + self.snake.radius;
    world.pieces.visit(self.sight(reach), [&](const Piece& piece) { notice(piece); });
  }

  // How many of kSteps the head takes unharmed.
  int safe_steps(Angle wanted) const {
    const float room = static_cast<float>(self_.snake.radius) + 2 * kMargin;
    const float least_inset = std::min(room, world_.border.inset(self_.head));
    Angle heading = self_.snake.heading;
    Vec at;
    for (int i = 0; i < kSteps; ++i) {
      const std::int32_t half_turn = self_.size.turn * step_ticks_ / 2;
      heading = engine::turn_towards(heading, wanted, half_turn);
      at = at + engine::direction(heading) * stride(self_.snake.speed);
      heading = engine::turn_towards(heading, wanted, half_turn);
      if (world_.border.inset(self_.head + at) < least_inset || obstacles_.cover(at)) return i;
    }
    return kSteps;
  }

 private:
  float stride(std::int32_t speed) const {
    return world_.rules.per_tick(static_cast<float>(speed)) * static_cast<float>(step_ticks_);
  }

  void notice(const Piece& piece) {
    const Snake* other = world_.snakes.find(piece.snake);
    const bool own = piece.snake == self_.id;
    if (other == nullptr || (own && (!world_.rules.self_collision || piece.first == 0))) return;
    const Body& body = world_.bodies[piece.snake];
    const float radius = static_cast<float>(other->radius + self_.snake.radius) + kMargin;
    const engine::Box view = self_.sight();
    for (std::int32_t i = piece.first; i <= piece_end(body, piece.first); i += 2) {
      if (view.contains(body.points[i])) obstacles_.add(body.points[i] - self_.head, radius);
    }
    if (piece.first != 0 || heads_ == Heads::kStandStill || !view.contains(body.head())) return;
    // Where that head will be if it keeps going.
    for (const float seconds : {0.15F, 0.3F, 0.45F}) {
      const Vec ahead =
          engine::direction(other->heading) * (static_cast<float>(other->speed) * seconds);
      obstacles_.add(body.head() - self_.head + ahead, radius);
    }
  }

  const World& world_;
  const Self& self_;
  Heads heads_;
  int step_ticks_;
  Obstacles obstacles_;
};

}  // namespace

Steer dodge(const World& world, const Self& self, Steer wish, Heads heads) {
  const Lookahead lookahead(world, self, heads);
  Steer best = wish;
  int best_steps = lookahead.safe_steps(wish.angle());
  // Fan out from the wish, first on the side that the head already points to.
  const int side = engine::turn_between(wish.angle(), self.snake.heading) < 0 ? -1 : 1;
  constexpr int kWays = 16;
  for (int i = 1; i < kWays && best_steps < kSteps; ++i) {
    const int notch = (i + 1) / 2 * (i % 2 == 1 ? side : -side);
    const auto angle = static_cast<Angle>(wish.angle() + notch * 2 * engine::kHalfTurn / kWays);
    const int steps = lookahead.safe_steps(angle);
    if (steps > best_steps) {
      best_steps = steps;
      best = Steer::towards(angle);
    }
  }
  return best;
}

}  // namespace coil::arena
