#include "match/bot_roster.hpp"

#include <algorithm>
#include <array>
#include <string_view>

namespace coil::match {
namespace {

constexpr auto kNames = std::to_array<std::string_view>({
    "Adder",   "Basil",  "Biscuit", "Boa",     "Cinder",  "Clover", "Comet",  "Dash",
    "Doodle",  "Echo",   "Ember",   "Fig",     "Fizz",    "Ginger", "Gizmo",  "Helix",
    "Indigo",  "Jinx",   "Juniper", "Kiwi",    "Krait",   "Lasso",  "Loop",   "Mamba",
    "Mango",   "Miso",   "Mochi",   "Nacho",   "Noodle",  "Nova",   "Olive",  "Orbit",
    "Pepper",  "Pickle", "Pixel",   "Pretzel", "Quill",   "Ramen",  "Ribbon", "Ripple",
    "Saffron", "Sizzle", "Soba",    "Sprout",  "Taipan",  "Tango",  "Toffee", "Twirl",
    "Udon",    "Velvet", "Viper",   "Waffle",  "Whisker", "Wiggle", "Yo-yo",  "Ziggy",
});

// One that no snake has, while there are any.
std::string_view pick_name(engine::Random& random, const engine::Components<Profile>& profiles) {
  const std::size_t start = random.below(kNames.size());
  for (std::size_t i = 0; i < kNames.size() && profiles.size() < 4 * kNames.size(); ++i) {
    const std::string_view name = kNames[(start + i) % kNames.size()];
    if (std::ranges::count(profiles.rows(), name, &Profile::name) == 0) return name;
  }
  return kNames[start];
}

// Mostly ones that a newcomer can beat.
arena::Level pick_level(engine::Random& random, BotMix mix) {
  using enum arena::Level;
  constexpr std::array kMixed{kEasy, kEasy, kEasy, kMedium, kMedium, kHard};
  return mix == BotMix::kMixed ? kMixed[random.below(kMixed.size())]
                               : static_cast<arena::Level>(mix);
}

// A new room should look lived in, so its first bots come in all sizes, most of them small.
std::int32_t founder_mass(arena::World& world) {
  const float luck = world.random.share();
  const float extra = luck * luck * luck * luck * static_cast<float>(world.rules.mass_large) / 16;
  return world.rules.start_mass + engine::nearest(extra);
}

}  // namespace

void keep_bots(arena::Arena& arena, engine::Components<Profile>& profiles, int wanted, BotMix mix) {
  arena::World& world = arena.world();
  while (std::ssize(world.bots.ids()) < wanted) {
    const arena::Level level = pick_level(world.random, mix);
    Profile profile{std::string(pick_name(world.random, profiles)),
                    random_skin(world.random.next()), true};
    if (world.random.chance(0.5F)) profile.skin.trail = world.random.between(1, kTrails.size() - 1);
    const std::int32_t mass = world.tick == 0 ? founder_mass(world) : 0;
    const engine::Id id = arena.join({mass, profile.skin.body[0], level});
    profiles.add(id, std::move(profile));
  }
  if (std::ssize(world.bots.ids()) > wanted) {
    // The smallest is the least missed, and leaves the smallest windfall.
    arena.remove(std::ranges::min(world.bots.ids(), {},
                                  [&](engine::Id id) { return world.snakes[id].mass; }));
  }
}

}  // namespace coil::match
