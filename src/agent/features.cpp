#include "agent/features.hpp"

#include <algorithm>
#include <tuple>

#include "agent/action.hpp"
#include "agent/sectors.hpp"
#include "arena/bots/obstacles.hpp"
#include "engine/vectorised.hpp"

namespace coil::agent {
namespace {

using engine::Point;
using engine::Vec;

constexpr float kClockSeconds = 60;

float share_of(std::int32_t part, std::int32_t whole) {
  return std::clamp(static_cast<float>(part) / static_cast<float>(std::max(whole, 1)), 0.F, 1.F);
}

float size_feature(std::int32_t radius, const arena::Rules& rules) {
  const std::int32_t least = engine::to_subunits(rules.radius_small);
  return share_of(radius - least, engine::to_subunits(rules.radius_large) - least);
}

float speed_feature(std::int32_t speed, const arena::Rules& rules) {
  return share_of(speed, engine::to_subunits(rules.speed_boost));
}

// A place that is in reach, or none. The nearer is less, and no two places are equal.
struct Sighting {
  friend bool operator<(const Sighting& a, const Sighting& b) {
    return std::tie(b.closeness, a.place) < std::tie(a.closeness, b.place);
  }

  float closeness = 0;
  Point place{INT32_MIN, INT32_MIN};
};

class FeatureWriter {
 public:
  FeatureWriter(const View& view, Features& features)
      : view_(view), seen_(view.seen), reach_(view.reach()), out_(features) {}

  void write_self() {
    const arena::Snake& snake = seen_.snake();
    const arena::Rules& rules = seen_.rules();
    out_.alive = 1;
    out_.size = size_feature(snake.radius, rules);
    out_.speed = speed_feature(snake.speed, rules);
    out_.stamina = share_of(snake.stamina, arena::kFullStamina);
    out_.can_boost = can_boost(snake, rules) ? 1 : 0;
    out_.shielded = snake.solid() ? 0 : 1;
    const int clock_ticks = rules.ticks(kClockSeconds);
    out_.time_left =
        share_of(static_cast<std::int32_t>(view_.ticks_left.value_or(clock_ticks)), clock_ticks);
    for (int i = 0; i < arena::kPowerCount; ++i) {
      const auto power = static_cast<arena::Power>(i);
      if (snake.has(power))
        out_.powers[i] = share_of(snake.ticks_of(power), duration_ticks(power, rules));
    }
  }

  void write_food() {
    FoodSectors food(seen_.head(), seen_.snake().heading, reach_);
    const auto add = [&](const arena::VisibleOrb& orb) { food.add(orb); };
    seen_.visit_orbs(reach_, add);
    seen_.visit_rich_orbs(reach_, add);
    if (const std::optional<NearestOrb> nearest = food.finish(out_.food)) {
      out_.orb_turn = nearest->turn;
      out_.orb_closeness = nearest->closeness;
    }
  }

  void write_obstacles() {
    ObstacleSectors obstacles(seen_, reach_);
    std::array<std::pair<Sighting, arena::VisibleHead>, kRivals> rivals{};
    visit_obstacles(
        seen_, reach_, [&](const arena::VisibleSegment& segment) { obstacles.add(segment); },
        [&](const arena::VisibleHead& head) {
          std::pair rival(sight(head.position), head);
          for (auto& kept : rivals) {
            if (rival.first < kept.first) std::swap(rival, kept);
          }
        });
    obstacles.write_bodies(out_.bodies);
    obstacles.write_border(out_.border);
    for (int i = 0; i < kRivals && rivals[i].first.closeness > 0; ++i) {
      const auto& [sighting, head] = rivals[i];
      write(sighting, out_.rival_turn[i], out_.rival_closeness[i]);
      const Vec moves =
          engine::direction(static_cast<engine::Angle>(head.heading - seen_.snake().heading));
      out_.rival_moves_ahead[i] = moves.x;
      out_.rival_moves_right[i] = moves.y;
      out_.rival_size[i] = size_feature(head.radius, seen_.rules());
      out_.rival_speed[i] = speed_feature(head.speed, seen_.rules());
      out_.rival_shielded[i] = head.solid ? 0 : 1;
    }
  }

  void write_power_up() {
    Sighting nearest;
    seen_.visit_power_ups(reach_, [&](Point place, arena::Power /*power*/) {
      nearest = std::min(nearest, sight(place));
    });
    write(nearest, out_.power_up_turn, out_.power_up_closeness);
  }

  void write_team_mate() {
    Sighting nearest;
    seen_.visit_team_mates(
        reach_, [](const arena::VisibleSegment& /*segment*/) {},
        [&](const arena::VisibleHead& head) { nearest = std::min(nearest, sight(head.position)); });
    write(nearest, out_.team_mate_turn, out_.team_mate_closeness);
  }

  // The minimap shows the goal at any distance.
  void write_goal() {
    const std::optional<arena::Goal>& goal = seen_.goal();
    if (!goal) return;
    const auto radius = static_cast<float>(goal->radius);
    out_.goal_turn = turn_to(goal->centre);
    out_.goal_closeness = radius / std::max(radius + length(goal->centre - seen_.head()), 1.F);
    out_.in_goal = goal->inset(seen_.head()) >= 0 ? 1 : 0;
  }

 private:
  Sighting sight(Point place) const {
    return {1 - length(place - seen_.head()) / static_cast<float>(reach_), place};
  }
  float turn_to(Point place) const {
    return turn_from(seen_.snake().heading, engine::angle_of(place - seen_.head()));
  }
  void write(const Sighting& sighting, float& turn, float& closeness) const {
    if (sighting.closeness <= 0) return;
    turn = turn_to(sighting.place);
    closeness = sighting.closeness;
  }

  const View& view_;
  const arena::Observation& seen_;
  std::int32_t reach_;
  Features& out_;
};

}  // namespace

COIL_VECTORISED void write_features(const View& view, Features& features) {
  features = {};
  FeatureWriter writer(view, features);
  writer.write_self();
  writer.write_food();
  writer.write_obstacles();
  writer.write_power_up();
  writer.write_team_mate();
  writer.write_goal();
}

}  // namespace coil::agent
