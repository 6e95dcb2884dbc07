#include "client/prediction.hpp"

#include <algorithm>
#include <cmath>

namespace coil::client {
namespace {

using engine::blend;
using engine::to_units;
using engine::Vec;

// Further than this, a guess is worse than a pause.
constexpr float kMaxHorizonSeconds = 1;
// An error shrinks to a third in this time.
constexpr double kEaseMs = 70;
// A snake that is further than this from where it was drawn is put there at once.
constexpr float kMaxEasedUnits = 400;

// In a crowd, a snake whose head is far from the camera's is guessed afresh only every few ticks.
// It can kill nobody here meanwhile, and guessing is most of what a frame costs.
bool may_skip_repredict(const Replica& replica, const SeenSnake& seen,
                        std::uint32_t predicted_from_tick) {
  constexpr std::size_t kCrowd = 24;
  constexpr float kNearUnits = 800;
  constexpr std::uint32_t kTurns = 3;
  const SeenSnake* followed = replica.followed();
  return replica.snakes.size() > kCrowd && followed != nullptr &&
         (replica.tick + seen.serial) / kTurns == (predicted_from_tick + seen.serial) / kTurns &&
         length(to_units(seen.body.head()) - to_units(followed->body.head())) > kNearUnits;
}

}  // namespace

float PredictedSnake::radius() const {
  return blend(to_units(last_.snake.radius), to_units(next_.snake.radius), share_);
}

float PredictedSnake::speed() const {
  return blend(to_units(last_.snake.speed), to_units(next_.snake.speed), share_);
}

float PredictedSnake::heading_radians() const {
  return (static_cast<float>(stepped_heading()) + heading_error_) / engine::kAnglesPerRadian;
}

engine::Angle PredictedSnake::stepped_heading() const {
  const auto turn =
      static_cast<float>(engine::turn_between(last_.snake.heading, next_.snake.heading));
  return static_cast<engine::Angle>(last_.snake.heading + engine::nearest(turn * share_));
}

void Prediction::update(const Replica& replica, bool changed, const Moment& moment, double now_ms) {
  const InputSender* input = moment.input;
  const double horizon = replica.rules.ticks(kMaxHorizonSeconds);
  const double last_time = time_;
  // A tick has 32 bits, and the server may name any.
  const double latest = std::min<double>(replica.tick + horizon, UINT32_MAX);
  time_ = std::clamp<double>(moment.time, replica.tick, latest);
  const auto fade = static_cast<float>(std::exp(std::min(updated_ms_ - now_ms, 0.0) / kEaseMs));
  updated_ms_ = now_ms;

  if (time_ < last_time || time_ > last_time + horizon) return repredict(replica, input, false);

  // The old prediction is carried on even when there is changed, to see how far off it was.
  for (PredictedSnake& predicted : snakes_) {
    step_to_time(predicted, static_cast<std::uint32_t>(last_time), replica.rules, input);
    predicted.heading_error_ *= fade;
    for (int i = 0; i < predicted.segments(); ++i) {
      predicted.errors_[i] = predicted.errors_[i] * fade;
    }
  }
  if (changed) repredict(replica, input, true);
}

const PredictedSnake* Prediction::find(protocol::SnakeKey key) const {
  const auto place = std::ranges::find(snakes_, key, &PredictedSnake::key);
  return place == snakes_.end() ? nullptr : &*place;
}

const PredictedSnake* Prediction::own() const {
  const auto place = std::ranges::find_if(snakes_, &PredictedSnake::own);
  return place == snakes_.end() ? nullptr : &*place;
}

// Others are guessed to keep steering as they last did. The player's own inputs are replayed.
void Prediction::step_to_time(PredictedSnake& predicted, std::uint32_t from_tick,
                              const arena::Rules& rules, const InputSender* input) const {
  const auto step = [&](PredictedSnake::State& state, std::uint32_t tick) {
    if (predicted.own_ && input != nullptr) {
      state.snake.steer = input->steering(tick).value_or(state.snake.steer);
    }
    arena::step(state.snake, state.body, rules);
  };
  const auto tick = static_cast<std::uint32_t>(time_);
  predicted.share_ = static_cast<float>(time_ - tick);
  std::uint32_t done = from_tick;
  if (done < tick && !predicted.own_ && predicted.next_.body.count > 0) {
    predicted.last_ = predicted.next_;
    ++done;
  }
  for (; done < tick; ++done) {
    step(predicted.last_, done + 1);
  }
  // The player's own next step is redone on every frame, so that steering shows at once.
  if (predicted.own_ || tick != from_tick || predicted.next_.body.count == 0) {
    predicted.next_ = predicted.last_;
    step(predicted.next_, tick + 1);
  }
}

void Prediction::repredict(const Replica& replica, const InputSender* input, bool ease) {
  std::swap(snakes_, old_snakes_);
  snakes_.clear();
  for (const SeenSnake& seen : replica.snakes) {
    const auto old = ease ? std::ranges::find(old_snakes_, seen.serial, &PredictedSnake::serial_)
                          : old_snakes_.end();
    if (old != old_snakes_.end() && may_skip_repredict(replica, seen, old->predicted_from_tick_)) {
      snakes_.push_back(*old);
      continue;
    }
    PredictedSnake& predicted = snakes_.emplace_back();
    predicted.predicted_from_tick_ = replica.tick;
    predicted.key_ = seen.key;
    predicted.serial_ = seen.serial;
    predicted.own_ = &seen == replica.own();
    predicted.last_ = {seen.snake, seen.body};
    step_to_time(predicted, replica.tick, replica.rules, input);
    if (old != old_snakes_.end()) carry_error(*old, predicted);
  }
}

void Prediction::carry_error(const PredictedSnake& old, PredictedSnake& predicted) {
  const float miss = length(old.stepped_place(0) - predicted.stepped_place(0));
  if (predicted.own_) {
    correction_ = miss;
    corrections_ += miss > 0.5F ? 1 : 0;
  }
  if (miss > kMaxEasedUnits) return;
  for (int i = 0; i < predicted.segments(); ++i) {
    predicted.errors_[i] = old.place(std::min(i, old.segments() - 1)) - predicted.stepped_place(i);
  }
  predicted.heading_error_ =
      old.heading_error_ +
      static_cast<float>(engine::turn_between(predicted.stepped_heading(), old.stepped_heading()));
}

}  // namespace coil::client
