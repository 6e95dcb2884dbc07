#include "arena/bots/hunting.hpp"

#include "arena/bots/cutting_off.hpp"
#include "arena/bots/encircling.hpp"

namespace coil::arena {
namespace {

constexpr float kCutOffSeconds = 3.5F;
constexpr float kEncircleSeconds = 7;
constexpr float kSqueezeSeconds = 25;
constexpr float kLeastStamina = 0.7F;

// Against the nearest snake that is open to an attack.
void pick_prey(const World& world, const Self& self, const Surroundings& around, Hunt& plan) {
  const Rules& rules = world.rules;
  // A boost that the snake cannot pay for would end halfway past the prey.
  if (!self.fresh(kLeastStamina, rules) ||
      self.snake.mass < rules.mass_small + 4 * rules.boost_cost)
    return;
  float nearest = engine::kMaxCoordinate;
  for (const Rival& rival : around.rivals()) {
    if (rival.shielded || length(rival.at) >= nearest) continue;
    if (can_encircle(world, self, rival)) {
      plan = {rival.id, Tactic::kEncircle, spin_round(self, rival),
              world.tick + rules.ticks(kEncircleSeconds)};
    } else if (can_cut_off(self, rival)) {
      plan = {rival.id, Tactic::kCutOff, spin_across(rival),
              world.tick + rules.ticks(kCutOffSeconds)};
    } else {
      continue;
    }
    nearest = length(rival.at);
  }
}

std::optional<Steer> attack(const World& world, const Self& self, const Rival& prey,
                            const Hunt& plan) {
  const bool late = world.tick >= plan.until_tick;
  if (plan.tactic == Tactic::kCutOff) return late ? std::nullopt : cut_off(prey, plan.spin);
  if (world.tick >= plan.until_tick + world.rules.ticks(kSqueezeSeconds)) return {};
  if (const auto steer = squeeze(world, self, prey, plan.spin)) return steer;
  return late ? std::nullopt : std::optional(circle(world, self, prey, plan.spin));
}

}  // namespace

std::optional<Steer> hunt(const World& world, const Self& self, const Surroundings& around,
                          Bot& bot) {
  Hunt& plan = bot.hunt;
  if (!plan.prey && !bot.corpse && world.tick >= plan.until_tick) {
    pick_prey(world, self, around, plan);
  }
  if (!plan.prey) return {};

  const auto rivals = around.rivals();
  const auto prey = std::ranges::find(rivals, plan.prey, &Rival::id);
  if (prey != rivals.end()) {
    if (const auto steer = attack(world, self, *prey, plan)) return steer;
  }
  // The rest gives whoever got away a fair start.
  plan = {.until_tick = world.tick + bot.random.between(2, 5) * world.rules.tick_rate};
  return {};
}

}  // namespace coil::arena
