#include "match/filler_bots.hpp"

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

Profile make_bot_profile(State& state) {
  engine::Random& random = state.cosmetic_random;
  Profile profile{std::string(pick_name(random, state.profiles)), random_skin(random.next()), true};
  if (random.chance(0.5F)) profile.skin.trail = random.between(1, kTrails.size() - 1);
  return profile;
}

arena::Level pick_level(engine::Random& random, BotMix mix) {
  using enum arena::Level;
  // Mostly ones that a newcomer can beat.
  constexpr std::array kMixed{kEasy, kEasy, kEasy, kMedium, kMedium, kHard};
  if (mix == BotMix::kEasy) return kEasy;
  if (mix == BotMix::kMedium) return kMedium;
  if (mix == BotMix::kHard) return kHard;
  return kMixed[random.below(kMixed.size())];
}

// A new match should look lived in, so its first bots come in all sizes, most of them small.
std::int32_t first_bot_mass(arena::World& world) {
  const float luck = world.random.share();
  const float extra = luck * luck * luck * luck * static_cast<float>(world.rules.mass_large) / 16;
  return world.rules.start_mass + engine::nearest(extra);
}

// A player who has just died keeps their place for a while, as they will probably play again.
int players_in_play(const State& state) {
  constexpr float kPlaceKeptSeconds = 15;
  const arena::World& world = state.world();
  const std::uint32_t ticks_kept = world.rules.ticks(kPlaceKeptSeconds);
  return static_cast<int>(std::ranges::count_if(state.players, [&](const Player& player) {
    return player.snake ||
           (player.active && player.death_tick && world.tick - *player.death_tick < ticks_kept);
  }));
}

// The field cannot grow past the bounds that it was made with, whatever the settings say later.
int most_snakes(const arena::World& world) {
  const arena::Border widest{world.rules.world_shape, world.bounds.high.x, world.bounds.high.y};
  return std::max(static_cast<int>(world.capacity),
                  static_cast<int>(widest.area() / world.rules.world_area_per_snake));
}

}  // namespace

void update_filler_bots(State& state, int joining) {
  arena::World& world = state.world();
  const BotSettings& bots = state.bots;
  const int wanted =
      std::max(std::min(bots.count, most_snakes(world)) -
                   (bots.stay || bots.count == 0 ? 0 : players_in_play(state) + joining),
               0);
  const int present = static_cast<int>(world.snakes.size() - state.owners.size());

  for (int count = present; count < wanted; ++count) {
    const arena::Level level = pick_level(world.random, bots.mix);
    const std::int32_t mass = world.tick == 0 ? first_bot_mass(world) : 0;
    Profile profile = make_bot_profile(state);
    const engine::Id snake = state.arena.join({mass, profile.skin.body[0], level});
    state.profiles.add(snake, std::move(profile));
  }
  if (present <= wanted) return;
  // The smallest is the least missed, and leaves the least food.
  engine::Id smallest;
  for (const engine::Id snake : world.snakes.ids()) {
    if (state.owners.has(snake)) continue;
    if (!smallest || world.snakes[snake].mass < world.snakes[smallest].mass) smallest = snake;
  }
  state.arena.remove(smallest);
}

}  // namespace coil::match
