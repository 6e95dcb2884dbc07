#include "arena/snake.hpp"

#include "arena/chain.hpp"
#include "engine/hash.hpp"
#include "engine/random.hpp"
#include "engine/vectorised.hpp"

namespace coil::arena {
namespace {

using engine::blend;
using engine::nearest;
using engine::to_subunits;

std::int32_t stamina_per_tick(float seconds, const Rules& rules) {
  return nearest(rules.per_tick(kFullStamina / seconds));
}

// Free boost is the one power that changes how a snake moves. It starts this long after it is
// taken, so that the client has heard of it by then, and predicts it exactly.
constexpr float kFreeBoostDelaySeconds = 0.4F;

// The ticks of free boost in which it is in effect.
int free_boost_ticks(const Rules& rules) {
  return duration_ticks(Power::kFreeBoost, rules) - rules.ticks(kFreeBoostDelaySeconds);
}

bool boosts_for_free(const Snake& snake, const Rules& rules) {
  return snake.has(Power::kFreeBoost) &&
         snake.ticks_of(Power::kFreeBoost) <= free_boost_ticks(rules);
}

std::int32_t pay_for_boost(Snake& snake, const Rules& rules) {
  snake.boosting = snake.steer.boost && can_boost(snake, rules);
  if (!snake.boosting || boosts_for_free(snake, rules)) {
    snake.stamina += stamina_per_tick(rules.stamina_refill_seconds, rules);
    snake.stamina = std::min(snake.stamina, kFullStamina);
    return 0;
  }
  snake.stamina = std::max(snake.stamina - stamina_per_tick(rules.stamina_seconds, rules), 0);
  snake.burn += rules.boost_cost;
  const std::int32_t lost = std::min(snake.burn / rules.tick_rate, snake.mass - rules.mass_small);
  snake.burn %= rules.tick_rate;
  snake.mass -= lost;
  return lost;
}

// New segments wait on the tail's spot until the chain pulls them along.
void resize(Body& body, std::int32_t segments) {
  while (body.count < segments) {
    body.points[body.count] = body.tail();
    ++body.count;
  }
  body.count = segments;
}

// Odd weights, so that no change to one coordinate leaves the weighted sum as it was.
constexpr auto kWeights = [] {
  std::array<std::array<std::uint32_t, 2>, kMaxSegments> weights{};
  engine::Random random(1);
  for (auto& pair : weights) {
    pair[0] = random.next() | 1;
    pair[1] = random.next() | 1;
  }
  return weights;
}();

}  // namespace

Size size_of(std::int32_t mass, const Rules& rules) {
  const auto root = [](int value) { return std::sqrt(static_cast<float>(value)); };
  const float least = root(rules.mass_small);
  const float growth =
      std::clamp((root(mass) - least) / (root(rules.mass_large) - least), 0.F, 1.F);
  const float turn = blend(rules.turn_small, rules.turn_large, growth);
  return {
      .radius = to_subunits(blend(rules.radius_small, rules.radius_large, growth)),
      .spacing = to_subunits(blend(rules.spacing_small, rules.spacing_large, growth)),
      .segments = nearest(blend(static_cast<float>(rules.segments_small),
                                static_cast<float>(rules.segments_large), growth)),
      .view = to_subunits(blend(rules.view_small, rules.view_large, growth)),
      .speed = to_subunits(blend(rules.speed_small, rules.speed_large, growth)),
      .turn = nearest(rules.per_tick(turn) * engine::kAnglesPerRadian),
  };
}

std::int32_t view_of(const Snake& snake, const Size& size, const Rules& rules) {
  if (!snake.has(Power::kWideView)) return size.view;
  // It narrows slowly at the end, so that a page's eased camera never shows more than it is sent.
  constexpr float kNarrowingSeconds = 2.5F;
  constexpr float kGain = 0.45F;
  const float seconds = rules.per_tick(static_cast<float>(snake.ticks_of(Power::kWideView)));
  const float factor = 1 + kGain * std::min(seconds / kNarrowingSeconds, 1.0F);
  return std::min(nearest(static_cast<float>(size.view) * factor), kWidestView);
}

int duration_ticks(Power power, const Rules& rules) {
  return rules.ticks(rules.power_up_seconds * kPowerRows[static_cast<std::size_t>(power)].duration);
}

void give_power(Snake& snake, Power power, const Rules& rules) {
  const bool goes_on = power == Power::kFreeBoost && boosts_for_free(snake, rules);
  snake.power_ticks[static_cast<std::size_t>(power)] =
      static_cast<std::uint16_t>(goes_on ? free_boost_ticks(rules) : duration_ticks(power, rules));
}

bool can_boost(const Snake& snake, const Rules& rules) {
  if (boosts_for_free(snake, rules)) return true;
  // Starting takes more than going on, or a held button would flicker once stamina ran out.
  const std::int32_t needed = snake.boosting ? 0 : nearest(rules.stamina_to_start * kFullStamina);
  return snake.mass > rules.mass_small && snake.stamina >= std::max(needed, 1);
}

std::int32_t step(Snake& snake, Body& body, const Rules& rules) {
  if (snake.frozen || rules.paused) return 0;
  const std::int32_t lost = pay_for_boost(snake, rules);
  const Size size = size_of(snake.mass, rules);
  snake.radius = size.radius;
  snake.shield_ticks = std::max(snake.shield_ticks - 1, 0);
  for (std::uint16_t& ticks : snake.power_ticks) {
    ticks -= ticks > 0 ? 1 : 0;
  }
  snake.heading = engine::turn_towards(snake.heading, snake.steer.angle(), size.turn);

  const std::int32_t wanted_speed = snake.boosting ? to_subunits(rules.speed_boost) : size.speed;
  const std::int32_t most = to_subunits(rules.per_tick(rules.acceleration));
  snake.speed += std::clamp(wanted_speed - snake.speed, -most, most);

  resize(body, size.segments);
  pull_chain(body, {.direction = engine::direction(snake.heading),
                    .distance = nearest(rules.per_tick(static_cast<float>(snake.speed))),
                    .spacing = size.spacing,
                    .radius = size.radius,
                    .tightening = rules.tightening});
  return lost;
}

COIL_VECTORISED std::uint32_t hash_of(const Snake& snake, const Body& body) {
  std::uint32_t sum = 0;
  for (std::int32_t i = 0; i < body.count; ++i) {
    sum += static_cast<std::uint32_t>(body.points[i].x) * kWeights[i][0] +
           static_cast<std::uint32_t>(body.points[i].y) * kWeights[i][1];
  }
  for (int i = 0; i < kPowerCount; ++i) {
    sum += snake.power_ticks[i] * kWeights[kMaxSegments - 1 - i][0];
  }
  return engine::hash_of(snake.steer.heading, snake.steer.boost, snake.heading,
                         (snake.boosting ? 1 : 0) + (snake.frozen ? 2 : 0), snake.speed,
                         snake.radius, snake.mass, snake.burn, snake.stamina, snake.shield_ticks,
                         body.count, sum);
}

}  // namespace coil::arena
