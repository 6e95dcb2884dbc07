#include "arena/bots/hunting.hpp"

#include "arena/bots/cutting_off.hpp"
#include "arena/bots/encircling.hpp"
#include "arena/bots/handling.hpp"

namespace coil::arena {
namespace {

constexpr float kCutOffSeconds = 3.5F;
constexpr float kEncircleSeconds = 7;
constexpr float kTightenSeconds = 25;
constexpr float kStaminaToHunt = 0.7F;

// Plans a hunt of the nearest snake that can be attacked, if there is one.
std::optional<Hunt> plan_hunt(const Observation& seen, const Surroundings& surroundings) {
  const Rules& rules = seen.rules();
  // Without enough stamina and mass, the boost would end in the middle of the attack.
  if (!has_stamina(seen, kStaminaToHunt)) return {};
  if (seen.snake().mass < rules.mass_small + 4 * rules.boost_cost) return {};
  for (const Rival& rival : surroundings.rivals()) {
    if (rival.shielded) continue;
    if (can_encircle(seen, rival)) {
      return Hunt{rival.id, Tactic::kEncircle, encircle_spin(seen, rival),
                  seen.tick() + rules.ticks(kEncircleSeconds)};
    }
    if (can_cut_off(seen, rival)) {
      return Hunt{rival.id, Tactic::kCutOff, cut_off_spin(rival),
                  seen.tick() + rules.ticks(kCutOffSeconds)};
    }
  }
  return {};
}

std::optional<Steer> attack(const Observation& seen, const Rival& prey, const Hunt& plan) {
  const bool timed_out = seen.tick() >= plan.until_tick;
  if (plan.tactic == Tactic::kCutOff) return timed_out ? std::nullopt : cut_off(prey, plan.spin);
  if (seen.tick() >= plan.until_tick + seen.rules().ticks(kTightenSeconds)) return {};
  if (const auto steer = tighten_ring(seen, prey, plan.spin)) return steer;
  return timed_out ? std::nullopt : std::optional(circle_prey(seen, prey, plan.spin));
}

}  // namespace

std::optional<Steer> hunt(const Observation& seen, const Surroundings& surroundings, Bot& bot) {
  Hunt& plan = bot.hunt;
  if (!plan.prey && !bot.corpse && seen.tick() >= plan.until_tick) {
    plan = plan_hunt(seen, surroundings).value_or(plan);
  }
  if (!plan.prey) return {};

  const auto rivals = surroundings.rivals();
  const auto prey = std::ranges::find(rivals, plan.prey, &Rival::id);
  if (prey != rivals.end()) {
    if (const auto steer = attack(seen, *prey, plan)) return steer;
  }
  // The cooldown gives a snake that escaped time to get away.
  plan = {.until_tick = seen.tick() + bot.random.between(2, 5) * seen.rules().tick_rate};
  return {};
}

}  // namespace coil::arena
