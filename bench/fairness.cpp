// Does what kills match what was on screen? Players on a fake link hunt one another, boosting and
// cutting across, by what their own screens show. The game is seeded, so the figures repeat
// exactly.
#include <algorithm>
#include <cstdio>
#include <deque>
#include <map>

#include "arena/systems/collisions.hpp"
#include "tests/room/fake_game.hpp"

namespace coil::room {
namespace {

using engine::Vec;

constexpr int kPlayers = 12;
constexpr double kSeconds = 600;
constexpr int kTurns = 200;

Vec forward(const PredictedSnake& predicted) {
  return engine::direction(engine::nearest(predicted.heading_radians() * engine::kAnglesPerRadian));
}

// From the edge of `own`'s head to `other`'s skin, as drawn, in radii of that head.
float drawn_gap(const PredictedSnake& own, const PredictedSnake& other) {
  const auto point = [](Vec place) { return engine::Point{} + place * engine::kSubunits; };
  const arena::Snake snake{.radius = engine::to_subunits(other.radius())};
  arena::Body body{.count = other.segments()};
  for (int i = 0; i < body.count; ++i) {
    body.points[i] = point(other.place(i));
  }
  const std::int32_t radius = engine::to_subunits(own.radius());
  float gap = INFINITY;
  for (int i = 0; i + 1 < body.count; ++i) {
    gap = std::min(gap, gap_to_link(point(own.place(0)), radius, snake, body, i));
  }
  return gap / static_cast<float>(radius);
}

// Races to a point ahead of the nearest snake's head, and then swerves across its path.
arena::Steer hunt(const Client& client, const PredictedSnake& own) {
  const Vec head = own.place(0);
  const PredictedSnake* prey = nullptr;
  for (const PredictedSnake& other : client.prediction().snakes()) {
    if (other.own() || !other.snake().solid()) continue;
    if (prey == nullptr || length(other.place(0) - head) < length(prey->place(0) - head))
      prey = &other;
  }
  const float inset = client.replica().border().inset(engine::Point{} + head * engine::kSubunits);
  if (prey == nullptr || inset < 300 * engine::kSubunits) {
    return arena::Steer::towards(engine::angle_of(head * -1));
  }
  const float distance = length(prey->place(0) - head);
  const Vec aim = prey->place(0) + forward(*prey) * (3 * prey->radius() + distance * 0.7F);
  return arena::Steer::towards(engine::angle_of(aim - head), distance < 450);
}

struct Findings {
  std::vector<float> corrections;  // in head radii, one for each frame that had news
  std::vector<float> fatal_gaps;
};

// Watches one player's screen.
class Witness {
 public:
  Witness(FakePlayer& player, Findings& findings) : findings_(findings) {
    player.before_draw = [this](FakePlayer& p) { steer(p); };
    player.after_draw = [this](FakePlayer& p) { look(p.client); };
  }

  void killed(std::uint32_t tick, SnakeKey killer) { fatal_ = {tick, killer}; }

 private:
  struct Screen {
    double time;
    std::map<SnakeKey, float> gaps;
  };

  void steer(FakePlayer& player) {
    const PredictedSnake* own = player.client.prediction().own();
    if (own == nullptr) {
      if (player.random.chance(0.05F)) player.client.ask(Play{});
      return;
    }
    player.client.steer(hunt(player.client, *own));
  }

  void look(const Client& client) {
    const PredictedSnake* own = client.prediction().own();
    if (own != nullptr) {
      if (std::exchange(seen_tick_, client.replica().tick) != client.replica().tick) {
        findings_.corrections.push_back(client.prediction().correction() / own->radius());
      }
      Screen& screen = screens_.emplace_back(client.prediction().time());
      for (const PredictedSnake& other : client.prediction().snakes()) {
        if (!other.own()) screen.gaps[other.key()] = drawn_gap(*own, other);
      }
      if (screens_.size() > 300) screens_.pop_front();
    } else if (fatal_) {
      judge(fatal_->first, fatal_->second);
      fatal_.reset();
    }
  }

  // A fatal tick that was never drawn, or a killer who was not on screen, counts as far.
  void judge(std::uint32_t tick, SnakeKey killer) {
    const auto off = [&](const Screen& screen) { return std::abs(screen.time - tick); };
    const auto shown = std::ranges::min_element(screens_, {}, off);
    const bool seen = shown != screens_.end() && off(*shown) <= 0.5 && shown->gaps.contains(killer);
    findings_.fatal_gaps.push_back(seen ? shown->gaps.at(killer) : INFINITY);
    screens_.clear();
  }

  Findings& findings_;
  std::deque<Screen> screens_;
  std::optional<std::pair<std::uint32_t, SnakeKey>> fatal_;
  std::uint32_t seen_tick_ = 0;
};

double share_within(const std::vector<float>& values, float limit) {
  const auto count = std::ranges::count_if(values, [&](float value) { return value <= limit; });
  return 100.0 * static_cast<double>(count) / static_cast<double>(values.size());
}

// A lone player goes straight for a while, and then turns. The same game is played up to there
// twice, and one more frame is drawn: with the turn, and without it.
int turns_shown_at_once(LinkQuality quality) {
  const auto drawn_heading = [&](int seed, bool turns) {
    FakeGame game(quiet_room(), seed);
    FakePlayer& player = game.join("alone", quality);
    game.run(3 + seed * 0.007);
    std::optional<float> heading;
    player.before_draw = [&](FakePlayer& p) {
      const PredictedSnake* own = p.client.prediction().own();
      if (turns) p.client.steer(arena::Steer::towards(own->snake().heading + engine::kQuarterTurn));
    };
    player.after_draw = [&](FakePlayer& p) {
      if (!heading) heading = p.client.prediction().own()->heading_radians();
    };
    game.run(0.02);
    return *heading;
  };
  int shown = 0;
  for (int seed = 0; seed < kTurns; ++seed) {
    shown += drawn_heading(seed, true) != drawn_heading(seed, false) ? 1 : 0;
  }
  return shown;
}

void measure(const char* title, LinkQuality quality, int send_interval = 1) {
  RoomOptions options{.seats = kPlayers, .bots = 0};
  options.rules.start_mass = 100;
  FakeGame game(options);
  game.room.set_send_interval(send_interval);
  Findings findings;
  std::deque<Witness> witnesses;
  std::vector<FakePlayer*> players;
  for (int i = 0; i < kPlayers; ++i) {
    players.push_back(&game.join(std::to_string(i), quality));
    witnesses.emplace_back(*players.back(), findings);
    game.run(0.007);  // so that the screens do not draw in step
  }

  std::vector<engine::Id> snakes(kPlayers);
  game.after_tick = [&] {
    for (int i = 0; i < kPlayers; ++i) {
      for (const arena::Death& death : game.world().deaths) {
        if (death.victim == snakes[i] && death.killer)
          witnesses[i].killed(game.world().tick, death.killer.index);
      }
      snakes[i] = game.snake_id(players[i]->token);
    }
  };
  game.run(kSeconds);

  std::ranges::sort(findings.corrections);
  std::printf("%s\n", title);
  std::printf("  turns shown in the next drawn frame      %d of %d\n", turns_shown_at_once(quality),
              kTurns);
  std::printf("  correction to own head, p99              %.2f head radii\n",
              findings.corrections[findings.corrections.size() * 99 / 100]);
  std::printf("  deaths with the killer within a radius   %.1f%% of %zu (touching: %.1f%%)\n",
              share_within(findings.fatal_gaps, 1), findings.fatal_gaps.size(),
              share_within(findings.fatal_gaps, 0));
  std::printf("  disconnected                             %td\n",
              std::ranges::count_if(
                  players, [](const FakePlayer* p) { return p->down.closed.has_value(); }));
  std::printf("  frames a second                          %.1f\n",
              static_cast<double>(game.room.counters().frames_sent) / kPlayers / kSeconds);
  std::printf("  desyncs                                  %ju\n",
              std::uintmax_t{game.room.counters().desyncs});
}

}  // namespace
}  // namespace coil::room

int main() {
  coil::room::measure("100 ms round trip, ±20 ms each way", {100, 20});
  coil::room::measure("The same, in a room that sheds all the frames that it can", {100, 20}, 5);
  coil::room::measure("200 ms round trip, ±80 ms each way, a stall of 0.5 s about every 10 s",
                      {200, 80, 500, 8500});
}
