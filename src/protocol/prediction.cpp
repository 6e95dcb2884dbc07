#include "protocol/prediction.hpp"

#include <algorithm>
#include <cmath>

namespace coil::protocol {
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
bool can_wait(const Replica& replica, const SeenSnake& seen, std::uint32_t guessed_tick) {
  constexpr std::size_t kCrowd = 24;
  constexpr float kNearUnits = 800;
  constexpr std::uint32_t kTurns = 3;
  const SeenSnake* followed = replica.followed();
  return replica.snakes.size() > kCrowd && followed != nullptr &&
         (replica.tick + seen.serial) / kTurns == (guessed_tick + seen.serial) / kTurns &&
         length(to_units(seen.body.head()) - to_units(followed->body.head())) > kNearUnits;
}

}  // namespace

float Figure::radius() const {
  return blend(to_units(last_.snake.radius), to_units(next_.snake.radius), share_);
}

float Figure::speed() const {
  return blend(to_units(last_.snake.speed), to_units(next_.snake.speed), share_);
}

float Figure::heading_radians() const {
  return (static_cast<float>(stepped_heading()) + heading_error_) / engine::kAnglesPerRadian;
}

engine::Angle Figure::stepped_heading() const {
  const auto turn =
      static_cast<float>(engine::turn_between(last_.snake.heading, next_.snake.heading));
  return static_cast<engine::Angle>(last_.snake.heading + engine::nearest(turn * share_));
}

void Prediction::update(const Replica& replica, bool news, const Moment& moment, double now_ms) {
  const Pilot* pilot = moment.pilot;
  const double horizon = replica.rules.ticks(kMaxHorizonSeconds);
  const double last_time = time_;
  // A tick has 32 bits, and the server may name any.
  const double latest = std::min<double>(replica.tick + horizon, UINT32_MAX);
  time_ = std::clamp<double>(moment.time, replica.tick, latest);
  const auto fade = static_cast<float>(std::exp(std::min(updated_ms_ - now_ms, 0.0) / kEaseMs));
  updated_ms_ = now_ms;

  if (time_ < last_time || time_ > last_time + horizon) return start_over(replica, pilot, false);

  // The old prediction is carried on even when there is news, to see how far off it was.
  for (Figure& figure : figures_) {
    step_to_time(figure, static_cast<std::uint32_t>(last_time), replica.rules, pilot);
    figure.heading_error_ *= fade;
    for (int i = 0; i < figure.segments(); ++i) {
      figure.errors_[i] = figure.errors_[i] * fade;
    }
  }
  if (news) start_over(replica, pilot, true);
}

const Figure* Prediction::find(SnakeKey key) const {
  const auto place = std::ranges::find(figures_, key, &Figure::key);
  return place == figures_.end() ? nullptr : &*place;
}

const Figure* Prediction::own() const {
  const auto place = std::ranges::find_if(figures_, &Figure::own);
  return place == figures_.end() ? nullptr : &*place;
}

// Others are guessed to keep steering as they last did. The player's own inputs are replayed.
void Prediction::step_to_time(Figure& figure, std::uint32_t from_tick, const arena::Rules& rules,
                              const Pilot* pilot) const {
  const auto step = [&](Figure::State& state, std::uint32_t tick) {
    if (figure.own_ && pilot != nullptr) {
      state.snake.steer = pilot->steering(tick).value_or(state.snake.steer);
    }
    arena::step(state.snake, state.body, rules);
  };
  const auto tick = static_cast<std::uint32_t>(time_);
  figure.share_ = static_cast<float>(time_ - tick);
  std::uint32_t done = from_tick;
  if (done < tick && !figure.own_ && figure.next_.body.count > 0) {
    figure.last_ = figure.next_;
    ++done;
  }
  for (; done < tick; ++done) {
    step(figure.last_, done + 1);
  }
  // The player's own next step is redone on every frame, so that steering shows at once.
  if (figure.own_ || tick != from_tick || figure.next_.body.count == 0) {
    figure.next_ = figure.last_;
    step(figure.next_, tick + 1);
  }
}

void Prediction::start_over(const Replica& replica, const Pilot* pilot, bool ease) {
  std::swap(figures_, old_figures_);
  figures_.clear();
  for (const SeenSnake& seen : replica.snakes) {
    const auto old =
        ease ? std::ranges::find(old_figures_, seen.serial, &Figure::serial_) : old_figures_.end();
    if (old != old_figures_.end() && can_wait(replica, seen, old->guessed_tick_)) {
      figures_.push_back(*old);
      continue;
    }
    Figure& figure = figures_.emplace_back();
    figure.guessed_tick_ = replica.tick;
    figure.key_ = seen.key;
    figure.serial_ = seen.serial;
    figure.own_ = &seen == replica.own();
    figure.last_ = {seen.snake, seen.body};
    step_to_time(figure, replica.tick, replica.rules, pilot);
    if (old != old_figures_.end()) carry_error(*old, figure);
  }
}

void Prediction::carry_error(const Figure& old, Figure& figure) {
  const float miss = length(old.stepped_place(0) - figure.stepped_place(0));
  if (figure.own_) {
    correction_ = miss;
    corrections_ += miss > 0.5F ? 1 : 0;
  }
  if (miss > kMaxEasedUnits) return;
  for (int i = 0; i < figure.segments(); ++i) {
    figure.errors_[i] = old.place(std::min(i, old.segments() - 1)) - figure.stepped_place(i);
  }
  figure.heading_error_ =
      old.heading_error_ +
      static_cast<float>(engine::turn_between(figure.stepped_heading(), old.stepped_heading()));
}

}  // namespace coil::protocol
