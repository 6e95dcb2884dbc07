// The snakes as they are to be drawn: throwaway copies of the replica's, all stepped to the tick
// that the player is steering, so that what kills is what was on screen. Nobody dies here.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "client/input_sender.hpp"
#include "client/replica.hpp"

namespace coil::client {

// One snake between two ticks. Lengths are in world units.
class PredictedSnake {
 public:
  struct State {
    arena::Snake snake;
    arena::Body body;
  };

  protocol::SnakeKey key() const { return key_; }
  bool own() const { return own_; }
  const arena::Snake& snake() const { return next_.snake; }
  // At the whole tick that has just been passed.
  const State& last() const { return last_; }

  int segments() const { return next_.body.count; }
  engine::Vec place(int segment) const { return stepped_place(segment) + errors_[segment]; }
  float radius() const;
  float heading_radians() const;
  float speed() const;

 private:
  friend class Prediction;

  engine::Vec stepped_place(int segment) const {
    return blend(to_units(last_.body.points[std::min(segment, last_.body.count - 1)]),
                 to_units(next_.body.points[segment]), share_);
  }
  engine::Angle stepped_heading() const;

  protocol::SnakeKey key_ = 0;
  std::uint32_t serial_ = 0;
  std::uint32_t predicted_from_tick_ = 0;  // of the replica that it started from
  bool own_ = false;
  State last_;
  State next_;
  float share_ = 0;  // of the way from last_ to next_

  // How far off the earlier predictions were. It is drawn, and fades, so that nothing jumps.
  std::array<engine::Vec, arena::kMaxSegments> errors_{};
  float heading_error_ = 0;
};

// The time to show, in ticks, and whose inputs to replay on the own snake, if anyone's.
struct Moment {
  double time = 0;
  const InputSender* input = nullptr;
};

class Prediction {
 public:
  // Once for each drawn frame. `changed` says whether the replica has changed since the last one.
  void update(const Replica& replica, bool changed, const Moment& moment, double now_ms);

  std::span<const PredictedSnake> snakes() const { return snakes_; }
  // Null for a snake that is not in view.
  const PredictedSnake* find(protocol::SnakeKey key) const;
  const PredictedSnake* own() const;
  // The time that is shown, in ticks. It stops when the server has been silent for long.
  double time() const { return time_; }
  // How far the latest changed moved the player's own head, in world units.
  float correction() const { return correction_; }
  // How often that has been enough to see.
  std::uint32_t corrections() const { return corrections_; }

 private:
  void step_to_time(PredictedSnake& predicted, std::uint32_t from_tick, const arena::Rules& rules,
                    const InputSender* input) const;
  void repredict(const Replica& replica, const InputSender* input, bool ease);
  void carry_error(const PredictedSnake& old, PredictedSnake& predicted);

  std::vector<PredictedSnake> snakes_;
  std::vector<PredictedSnake> old_snakes_;
  double time_ = 0;
  double updated_ms_ = 0;
  float correction_ = 0;
  std::uint32_t corrections_ = 0;
};

}  // namespace coil::client
