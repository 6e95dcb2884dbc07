#include "wasm/orb_scene.hpp"

#include <algorithm>

namespace coil::wasm {
namespace {

using client::PredictedSnake;
using engine::Chunk;
using engine::Point;
using engine::Vec;

constexpr float kFadeInSeconds = 0.4F;
constexpr double kFadeOutMs = 600;
constexpr double kFlightMs = 170;
constexpr double kConfirmationMs = 1200;
// A hidden tab draws nothing, and so finishes none.
constexpr std::size_t kMaxRemovals = 1024;

Point to_point(Vec units) {
  return {engine::to_subunits(units.x), engine::to_subunits(units.y)};
}

OrbSprite sprite_of(Point place, const arena::Orb& orb) {
  const Vec at = to_units(place);
  const float radius = std::min(2 + 3.2F * std::sqrt(static_cast<float>(orb.mass)), 28.0F);
  const float phase = static_cast<float>(engine::hash_of(place.x, place.y) % 1024) / 1024;
  return {at.x, at.y, radius, static_cast<float>(orb.hue), 1, phase};
}

// Among those who could have eaten it within the last round trip.
std::optional<protocol::SnakeKey> nearest_mouth(const client::Prediction& prediction, Vec place) {
  std::optional<protocol::SnakeKey> nearest;
  float least = 250;
  for (const PredictedSnake& predicted : prediction.snakes()) {
    const float distance = length(predicted.place(0) - place) - predicted.radius();
    if (distance >= least) continue;
    least = distance;
    nearest = predicted.key();
  }
  return nearest;
}

}  // namespace

void OrbScene::orb_went(Point place, const arena::Orb& orb, bool eaten, engine::Id rich) {
  if (Removal* predicted = find_predicted(place, orb, rich)) {
    predicted->confirmed = true;
  } else if (removals_.size() < kMaxRemovals) {
    removals_.push_back({place, orb, eaten, true, rich});
  }
}

void OrbScene::draw(const SceneSource& source, const arena::Props& props, Vec centre, float reach,
                    double now_ms) {
  sprites_.clear();
  if (!source.replica.window.empty()) {
    if (!source.replica.rules.paused) predict_eating(source);
    draw_resting(source, engine::Box::around(to_point(centre), engine::to_subunits(reach)));
  }
  for (const engine::Id id : props.all<arena::RichOrb>().ids()) {
    draw_rich(source, props, id);
  }
  draw_removals(source.prediction, now_ms);
}

void OrbScene::predict_eating(const SceneSource& source) {
  const client::Replica& replica = source.replica;
  for (const PredictedSnake& predicted : source.prediction.snakes()) {
    const Point head = to_point(predicted.place(0));
    const std::int32_t reach = mouth_reach(predicted.snake(), replica.rules);
    const auto chunks = engine::ChunkRange::over(engine::Box::around(head, reach));
    replica.window.clamp(chunks).each([&](Chunk chunk) {
      for (const client::SeenOrb& seen : replica.orbs_in(chunk)) {
        const Point place = seen.orb.place(chunk);
        if (length(place - head) > static_cast<float>(reach)) continue;
        if (find_predicted(place, seen.orb) != nullptr) continue;
        removals_.push_back({place, seen.orb, true, false});
      }
    });
  }
}

void OrbScene::draw_resting(const SceneSource& source, const engine::Box& screen) {
  const client::Replica& replica = source.replica;
  // An orb's age is counted on the replica's clock, moved on smoothly between its ticks.
  const double time = source.prediction.time() - source.lead_ms * replica.rules.tick_rate / 1000;
  const auto fade_ticks = static_cast<double>(replica.rules.ticks(kFadeInSeconds));

  const engine::ChunkRange shown = replica.window.clamp(engine::ChunkRange::over(screen));
  has_predicted_.assign(shown.size(), false);
  for (const Removal& removal : removals_) {
    const Chunk chunk = Chunk::at(removal.place);
    if (!removal.confirmed && shown.contains(chunk)) has_predicted_[shown.offset(chunk)] = true;
  }

  shown.each([&](Chunk chunk) {
    const bool any_predicted = has_predicted_[shown.offset(chunk)];
    for (const client::SeenOrb& seen : replica.orbs_in(chunk)) {
      const Point place = seen.orb.place(chunk);
      if (!screen.contains(place)) continue;
      if (any_predicted && find_predicted(place, seen.orb) != nullptr) continue;
      OrbSprite& sprite = sprites_.emplace_back(sprite_of(place, seen.orb));
      if (time - seen.born_tick >= fade_ticks) continue;
      const auto age = static_cast<float>(std::max((time - seen.born_tick) / fade_ticks, 0.0));
      sprite.alpha = age * (2 - age);
      sprite.radius *= engine::blend(0.4F, 1, sprite.alpha);
    }
  });
}

void OrbScene::draw_rich(const SceneSource& source, const arena::Props& props, engine::Id id) {
  const arena::Rules& rules = source.replica.rules;
  const auto& rich = props.get<arena::RichOrb>(id);
  const arena::Orb orb = plain_form(rich);
  const Point place = global_transform(props, id).position;
  if (find_predicted(place, orb, id) != nullptr) return;
  const bool caught =
      std::ranges::any_of(source.prediction.snakes(), [&](const PredictedSnake& predicted) {
        const auto reach = static_cast<float>(mouth_reach(predicted.snake(), rules));
        return !predicted.snake().frozen && !rules.paused &&
               length(place - to_point(predicted.place(0))) <= reach;
      });
  if (caught) return removals_.push_back({place, orb, true, false, id});

  const double time = source.prediction.time();
  const double from_an_end = std::min(time - rich.born_tick, rich.expiry_tick - time);
  const auto alpha = static_cast<float>(std::clamp(from_an_end / rules.tick_rate, 0.0, 1.0));
  props.each_in_tree(id, [&](engine::Id part) {
    const engine::Transform transform = global_transform(props, part);
    OrbSprite& sprite = sprites_.emplace_back(sprite_of(transform.position, orb));
    sprite.radius *= transform.factor() * engine::blend(0.4F, 1, alpha);
    sprite.alpha = alpha;
    sprite.phase = static_cast<float>(engine::hash_of(part.index) % 1024) / 1024;
  });
}

void OrbScene::draw_removals(const client::Prediction& prediction, double now_ms) {
  std::erase_if(removals_, [&](Removal& removal) {
    const Vec start = to_units(removal.place);
    if (!removal.start_ms) {
      removal.start_ms = now_ms;
      if (removal.eaten) removal.eater = nearest_mouth(prediction, start);
    }
    const double age_ms = now_ms - *removal.start_ms;
    const auto done = static_cast<float>(age_ms / (removal.eaten ? kFlightMs : kFadeOutMs));
    if (done >= 1) return removal.confirmed || age_ms > kConfirmationMs;

    OrbSprite& sprite = sprites_.emplace_back(sprite_of(removal.place, removal.orb));
    sprite.radius *= 1 - 0.6F * done;
    sprite.alpha = 1 - done * done;
    if (const PredictedSnake* eater = removal.eater ? prediction.find(*removal.eater) : nullptr) {
      const Vec at = blend(start, eater->place(0), done * (2 - done));
      sprite.x = at.x;
      sprite.y = at.y;
    }
    return false;
  });
}

OrbScene::Removal* OrbScene::find_predicted(Point place, const arena::Orb& orb, engine::Id rich) {
  const auto found = std::ranges::find_if(removals_, [&](const Removal& removal) {
    return !removal.confirmed && removal.rich == rich &&
           (rich || (removal.place == place && removal.orb == orb));
  });
  return found == removals_.end() ? nullptr : &*found;
}

}  // namespace coil::wasm
