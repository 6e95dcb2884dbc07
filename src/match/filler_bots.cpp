#include "match/filler_bots.hpp"

#include <algorithm>
#include <array>
#include <string_view>

#include "match/rounds.hpp"
#include "match/team_balance.hpp"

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

constexpr float kRespawnSeconds = 2;

// One that no snake and no player has, while there are any.
std::string_view pick_name(State& state) {
  const std::size_t start = state.cosmetic_random.below(kNames.size());
  const bool may_be_free = state.profiles.size() + state.players.size() < 8 * kNames.size();
  for (std::size_t i = 0; i < kNames.size() && may_be_free; ++i) {
    const std::string_view name = kNames[(start + i) % kNames.size()];
    const auto has_it = [&](const Player& player) { return player.profile.name == name; };
    if (std::ranges::count(state.profiles.rows(), name, &Profile::name) == 0 &&
        std::ranges::none_of(state.players, has_it)) {
      return name;
    }
  }
  return kNames[start];
}

Profile make_bot_profile(State& state) {
  engine::Random& random = state.cosmetic_random;
  Profile profile{std::string(pick_name(state)), random_skin(random.next()), true};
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
    if (player.id >= kFirstBotId) return false;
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

int bots_wanted(const State& state, int playing) {
  const BotSettings& bots = state.bots;
  return std::max(std::min(bots.count, most_snakes(state.world())) - (bots.stay ? 0 : playing), 0);
}

void update_fillers(State& state, int wanted) {
  arena::World& world = state.world();
  const int present = static_cast<int>(world.snakes.size() - state.owners.size());
  if (present < wanted) {
    TeamBalance teams(state);
    for (int count = present; count < wanted; ++count) {
      const arena::Level level = pick_level(world.random, state.bots.mix);
      const std::int32_t mass = world.tick == 0 ? first_bot_mass(world) : 0;
      const arena::Team team = teams.place_filler();
      Profile profile = in_team(make_bot_profile(state), team);
      const engine::Id snake = state.arena.join({mass, profile.skin.body[0], level, team});
      state.profiles.add(snake, std::move(profile));
    }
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

auto first_ranked_bot(std::vector<Player>& players) {
  return std::ranges::lower_bound(players, kFirstBotId, {}, &Player::id);
}

// A bot that is no longer wanted leaves when it is next due to respawn.
void update_ranked(State& state, const Mode& mode, int wanted) {
  std::vector<Player>& players = state.players;
  auto present = players.end() - first_ranked_bot(players);
  if (present > wanted) {
    const auto spare = std::find_if(first_ranked_bot(players), players.end(), [&](auto& bot) {
      return !bot.snake && may_spawn(state, mode, bot);
    });
    if (spare != players.end()) players.erase(spare);
  }
  for (; present < wanted && may_spawn(state, mode, {}); ++present) {
    const PlayerId id = present == 0 ? kFirstBotId : players.back().id + 1;
    const arena::Level level = pick_level(state.world().random, state.bots.mix);
    players.push_back({.id = id, .profile = make_bot_profile(state), .bot = level});
  }
}

}  // namespace

void update_bots(State& state, const Mode& mode, std::vector<PlayerId>& spawning) {
  const bool makes_way = !state.bots.stay && state.bots.count > 0;
  const int playing = makes_way ? players_in_play(state) + static_cast<int>(spawning.size()) : 0;
  if (state.round.is_running() && kModes[state.round.mode].ranks_bots) {
    update_ranked(state, mode, bots_wanted(state, playing));
  } else {
    update_fillers(state, bots_wanted(state, playing));
  }
  const arena::World& world = state.world();
  for (const Player& player : state.players) {
    if (!player.bot || player.snake) continue;
    const bool waits =
        player.death_tick && player.score.deaths > 0 &&
        std::cmp_less(world.tick - *player.death_tick, world.rules.ticks(kRespawnSeconds));
    if (!waits && may_spawn(state, mode, player)) spawning.push_back(player.id);
  }
}

void release_ranked_bots(State& state) {
  const auto first = first_ranked_bot(state.players);
  std::for_each(first, state.players.end(), [&](Player& bot) { state.owners.remove(bot.snake); });
  state.players.erase(first, state.players.end());
}

std::size_t expected_snakes(const State& state) {
  const auto playing = static_cast<int>(std::ranges::count_if(
      state.players, [](const Player& player) { return player.active || player.bot; }));
  return playing + bots_wanted(state, playing);
}

}  // namespace coil::match
