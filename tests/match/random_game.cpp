#include "tests/match/random_game.hpp"

#include <string>

namespace coil::match {
namespace {

arena::Rules random_rules(engine::Random& random) {
  arena::Rules rules = crowded_match().rules;
  rules.speed_small = static_cast<float>(random.between(120, 260));
  rules.food_density = static_cast<float>(random.between(10, 120));
  rules.food_lifetime_seconds = static_cast<float>(random.between(5, 40));
  rules.power_ups = random.chance(0.7F);
  rules.power_up_density = 1;
  rules.self_collision = random.chance(0.3F);
  rules.world_shape = random.chance(0.3F) ? arena::Shape::kRectangle : arena::Shape::kCircle;
  return rules;
}

PlaceSnake moved(const arena::World& world, engine::Id snake) {
  if (!world.snakes.has(snake)) return {snake};
  PlaceSnake place{snake, world.snakes[snake]};
  for (const engine::Point segment : world.bodies[snake].segments()) {
    place.segments.push_back({segment.x / 2, segment.y / 2});
  }
  return place;
}

}  // namespace

MatchOptions crowded_match() {
  MatchOptions options{.capacity = 24, .bots = {.count = 14}};
  options.rules.world_area_per_snake = 0.3F;
  options.rules.world_area_min = 3;
  options.rules.start_mass = 60;
  options.rules.shield_seconds = 1;
  options.rules.rich_share = 0.03F;
  return options;
}

const std::vector<Command>& RandomCommands::next(const Match& match) {
  commands_.clear();
  for (const Player& player : match.state().players) {
    if (!random_.chance(0.1F)) continue;
    const auto angle = static_cast<engine::Angle>(random_.next());
    const arena::Steer steer = arena::Steer::towards(angle, random_.chance(0.3F));
    commands_.push_back(player.snake ? Command(SteerSnake{player.snake, steer}) : Spawn{player.id});
  }
  if (match.state().players.size() < 8 && random_.chance(0.05F)) commands_.push_back(join());
  while (random_.chance(0.08F)) {
    commands_.push_back(rare_command(match));
  }
  return commands_;
}

Command RandomCommands::rare_command(const Match& match) {
  static_assert(std::variant_size_v<Command> == 23, "make up each new command here");
  const PlayerId player = any_player();
  const engine::Id snake = any_snake(match.world());
  const bool coin = random_.chance(0.5F);
  switch (random_.below(21)) {
    case 0:
      return UpdatePlayer{player, identity(), {"Renamed", random_skin(player + 1)}};
    case 1:
      return SetActive{player, coin};
    case 2:
      return Leave{player, coin};
    case 3:
      return coin ? Command(Disqualify{identity()}) : ResetBorder{};
    case 4:
      return AbandonSnake{player};
    case 5:
      return SetSelfJudging{snake, coin};
    case 6:
      return ReportCrash{snake, any_snake(match.world()).index};
    case 7:
      return KillSnake{snake, coin ? arena::Cause::kKilled : arena::Cause::kErased};
    case 8:
      return FreezeSnake{snake};
    case 9:
      return moved(match.world(), snake);
    case 10:
      return StartRound{random_.between(3, 20), coin ? 1 : 3, 2};
    case 11:
      return coin ? Command(EndRound{}) : join();
    case 12:
      return SetRules{random_rules(random_)};
    case 13:
      return SetBots{{random_.between(8, 18), coin, static_cast<BotMix>(player % 4)}};
    case 14:
      return SetBotSlowdown{coin ? 1 : random_.between(-1, 10)};
    case 15:
      return SetPaused{coin && random_.chance(0.3F)};
    case 16:
      return SetTeam{player, static_cast<arena::Team>(random_.below(5))};
    case 17:
    case 18:
      return match.round().is_running() && random_.chance(0.9F) ? Command(SetPaused{false})
                                                                : any_mode();
    default:
      return ThawSnake{snake};
  }
}

Command RandomCommands::any_mode() {
  const auto mode = static_cast<ModeIndex>(random_.below(kModes.size()));
  const int teams = teams_for(mode, random_.below(5));
  return SetMode{{mode, teams, random_.chance(0.3F) ? 10 : 0}};
}

Command RandomCommands::join() {
  const PlayerId id = ++last_player_;
  Join join{id, identity(), {"Player " + std::to_string(id), random_skin(id)}};
  if (random_.chance(0.4F)) join.bot = arena::Level::kHard;
  return join;
}

// From few, so that people come back, and play in two tabs.
Identity RandomCommands::identity() {
  const std::uint64_t browser = 1 + random_.below(10);
  return {browser, random_.chance(0.3F) ? random_.between(1, 4) : 0};
}

PlayerId RandomCommands::any_player() {
  return last_player_ - std::min<PlayerId>(random_.below(12), last_player_);
}

engine::Id RandomCommands::any_snake(const arena::World& world) {
  const auto ids = world.snakes.ids();
  const auto row = static_cast<std::size_t>(random_.below(static_cast<int>(ids.size()) + 1));
  return row < ids.size() ? ids[row] : engine::Id{0, 1};
}

SnapshotTrial run_snapshot_trial(std::uint64_t seed) {
  Match original(crowded_match(), seed);
  RandomCommands commands(seed);
  for (int ticks = engine::Random(seed + 1).below(1500); ticks > 0; --ticks) {
    original.step(commands.next(original));
  }

  SnapshotTrial trial;
  auto read = Match::restore(original.snapshot());
  Match* restored = std::get_if<Match>(&read);
  for (int tick = 0; restored != nullptr && tick < SnapshotTrial::kTicksAfter; ++tick) {
    const std::vector<Command>& same = commands.next(original);
    original.step(same);
    restored->step(same);
    trial.kills +=
        static_cast<int>(std::ranges::count_if(original.world().deaths, &arena::Death::scores));
    trial.rounds += original.events().round_ended ? 1 : 0;
  }
  trial.original_hash = original.hash();
  trial.restored_hash = restored != nullptr ? restored->hash() : 0;
  return trial;
}

}  // namespace coil::match
