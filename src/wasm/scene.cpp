#include "wasm/scene.hpp"

#include <cmath>
#include <utility>

namespace coil::wasm {
namespace {

using engine::blend;
using engine::to_units;
using engine::Vec;

constexpr double kFollowMs = 90;
constexpr double kZoomMs = 700;
constexpr double kDriftMs = 400;
constexpr double kBorderMs = 250;

// The share of the way to its goal that something eased covers, the same at any frame rate.
float eased(double elapsed_ms, double time_constant_ms) {
  return static_cast<float>(1 - std::exp(-std::max(elapsed_ms, 0.0) / time_constant_ms));
}

engine::Angle to_angle(float radians) {
  return static_cast<engine::Angle>(engine::nearest(radians * engine::kAnglesPerRadian));
}

}  // namespace

void Scene::draw(const SceneSource& source, double now_ms) {
  if (source.replica.window.empty()) return;
  move_camera(source, now_ms - drawn_ms_);
  drawn_ms_ = now_ms;

  snakes.clear();
  points.clear();
  for (const client::PredictedSnake& predicted : source.prediction.snakes()) {
    draw_snake(predicted, source.replica.rules);
  }
  props_ = source.replica.props;
  foresee_all(props_, static_cast<float>(source.prediction.time() - source.replica.tick));
  draw_crown(source);
  constexpr float kGlowUnits = 100;
  orbs.draw(source, props_, {header.camera_x, header.camera_y}, header.view_half + kGlowUnits,
            now_ms);
  power_ups.draw(source, now_ms);
  fill_header(source);
}

void Scene::move_camera(const SceneSource& source, double elapsed_ms) {
  const client::Replica& replica = source.replica;
  const client::PredictedSnake* followed = replica.camera.mode == protocol::CameraMode::kFixed
                                               ? nullptr
                                               : source.prediction.find(replica.camera.key);
  const Vec was{header.camera_x, header.camera_y};
  const Vec goal = followed != nullptr ? followed->place(0) : to_units(replica.camera.centre);
  const float view = to_units(
      followed != nullptr ? view_of(followed->snake(),
                                    size_of(followed->snake().mass, replica.rules), replica.rules)
                          : replica.camera.view);
  const float key = followed != nullptr ? static_cast<float>(followed->key()) : -1;
  const bool new_subject = std::exchange(header.followed_key, key) != key && followed != nullptr;
  const bool cut =
      std::exchange(cut_, false) || new_subject || length(goal - was) > header.view_half / 2;

  // The camera trails a little, more so at speed, which is what makes a boost felt.
  const Vec centre =
      blend(was, goal, cut ? 1 : eased(elapsed_ms, followed != nullptr ? kFollowMs : kDriftMs));
  header.camera_x = centre.x;
  header.camera_y = centre.y;
  header.view_half = cut ? view : blend(header.view_half, view, eased(elapsed_ms, kZoomMs));
  if (free_camera) {
    header.camera_x = free_camera->first.x;
    header.camera_y = free_camera->first.y;
    header.view_half = free_camera->second;
  }

  // A border that has grown is drawn catching up. One that closes in is drawn where it kills.
  const arena::Border border = replica.border();
  const auto follow = [&](float drawn, std::int32_t real) {
    return std::min(blend(drawn, to_units(real), cut ? 1 : eased(elapsed_ms, kBorderMs)),
                    to_units(real));
  };
  header.border_half_width = follow(header.border_half_width, border.half_width);
  header.border_half_height = follow(header.border_half_height, border.half_height);
  header.border_round = border.shape == arena::Shape::kCircle ? 1 : 0;
}

void Scene::draw_snake(const client::PredictedSnake& predicted, const arena::Rules& rules) {
  const arena::Snake& snake = predicted.snake();
  const float cruise = to_units(size_of(snake.mass, rules).speed);
  const float boost = (predicted.speed() - cruise) / std::max(rules.speed_boost - cruise, 1.0F);
  snakes.push_back({
      .key = static_cast<float>(predicted.key()),
      .first_point = static_cast<float>(points.size()),
      .point_count = static_cast<float>(predicted.segments()),
      .heading = predicted.heading_radians(),
      .wanted_heading = static_cast<float>(snake.steer.angle()) / engine::kAnglesPerRadian,
      .boost = snake.frozen || rules.paused ? 0 : std::clamp(boost, 0.0F, 1.0F),
      .shield_seconds = rules.per_tick(
          static_cast<float>(std::max(snake.shield_ticks, snake.ticks_of(arena::Power::kShield)))),
      .mass = static_cast<float>(snake.mass),
      .frozen = snake.frozen ? 1.0F : 0.0F,
      .team = static_cast<float>(snake.team),
  });
  for (int power = 0; power < arena::kPowerCount; ++power) {
    const auto ticks = static_cast<float>(snake.power_ticks[power]);
    if (ticks == 0) continue;
    const auto whole = static_cast<float>(duration_ticks(static_cast<arena::Power>(power), rules));
    snakes.back().power_seconds[power] = rules.per_tick(ticks);
    snakes.back().power_shares[power] = std::min(ticks / whole, 1.0F);
  }
  const float radius = predicted.radius();
  const auto nth = static_cast<float>(snakes.size() - 1);
  const int count = predicted.segments();
  points.resize(points.size() + count);
  const std::span<BodyPoint> body = std::span(points).last(count);
  for (int i = 0; i < count; ++i) {
    const Vec place = predicted.place(i);
    body[i] = {place.x, place.y, radius * arena::taper(i, count), nth};
  }
}

void Scene::draw_crown(const SceneSource& source) {
  using engine::Transform;
  header.leader_key = -1;
  for (const engine::Id id : props_.all<arena::CrownAnchor>().ids()) {
    const auto* leader = source.prediction.find(props_.get<arena::CrownAnchor>(id).snake.index);
    const engine::Id crown = props_.child_with<Transform>(id);
    if (leader == nullptr || !crown || props_.all<Transform>().has(id)) continue;
    // A head is upright whichever way it goes, but tips back as it moves.
    const float tilt = -0.2F * engine::direction(to_angle(leader->heading_radians())).x;
    props_.add(id, Transform{engine::Point{} + leader->place(0) * engine::kSubunits, to_angle(tilt),
                             Transform::scale_of(leader->radius())});
    const Transform drawn = global_transform(props_, crown);
    header.leader_key = static_cast<float>(leader->key());
    header.crown_x = to_units(drawn.position.x);
    header.crown_y = to_units(drawn.position.y);
    header.crown_size = drawn.factor();
    header.crown_radians = static_cast<float>(drawn.orientation) / engine::kAnglesPerRadian;
  }
}

void Scene::fill_header(const SceneSource& source) {
  const client::PredictedSnake* own = source.prediction.own();
  header.own_key = own != nullptr ? static_cast<float>(own->key()) : -1;
  if (own != nullptr) {
    header.mass = static_cast<float>(own->snake().mass);
    header.stamina = static_cast<float>(own->snake().stamina) / arena::kFullStamina;
    header.can_boost = can_boost(own->snake(), source.replica.rules) ? 1 : 0;
  }
  header.snake_count = static_cast<float>(snakes.size());
  header.point_count = static_cast<float>(points.size());
  header.orb_count = static_cast<float>(orbs.sprites().size());

  header.power_up_count = static_cast<float>(power_ups.sprites().size());
  const engine::ChunkRange& window = source.replica.window;
  header.chunk_size = engine::kChunkUnits;
  header.window_left = static_cast<float>(window.low.column) * header.chunk_size;
  header.window_top = static_cast<float>(window.low.row) * header.chunk_size;
  header.window_right = static_cast<float>(window.high.column + 1) * header.chunk_size;
  header.window_bottom = static_cast<float>(window.high.row + 1) * header.chunk_size;
}

void Scene::draw_status(const client::Client& client, double now_ms) {
  header.ping_ms = static_cast<float>(client.input().ping_ms());
  header.poor_link = client.input().link_is_poor(now_ms) ? 1 : 0;
  header.tick = static_cast<float>(client.replica().tick % (1 << 24));
  header.correction = client.prediction().correction();
  header.corrections = static_cast<float>(client.prediction().corrections());
  header.desyncs = static_cast<float>(client.desyncs());
}

void Scene::draw_round(const protocol::RoundState& round, const client::Replica& replica) {
  const auto seconds = [&](std::uint32_t ticks) {
    return replica.rules.per_tick(static_cast<float>(ticks));
  };
  header.phase_seconds = seconds(round.ticks_until(round.phase_deadline, replica.tick));
  header.notice_seconds = seconds(round.ticks_until(round.notice_deadline, replica.tick));
  header.resume_seconds = seconds(round.resume_tick - std::min(round.resume_tick, replica.tick));
  zones.clear();
  for (const std::optional<match::Zone>& zone : round.zones) {
    if (!zone) continue;
    const arena::Border shape =
        zone->kind == match::Zone::Kind::kSafe
            ? arena::Border::of_height(zone->radius, replica.rules)
            : arena::Border{arena::Shape::kCircle, zone->radius, zone->radius};
    zones.push_back({.kind = static_cast<float>(zone->kind),
                     .x = to_units(zone->centre.x),
                     .y = to_units(zone->centre.y),
                     .half_width = to_units(shape.half_width),
                     .half_height = to_units(shape.half_height),
                     .round = shape.shape == arena::Shape::kCircle ? 1.0F : 0.0F,
                     .colour = zone->colour ? static_cast<float>(*zone->colour) : -1,
                     .team = static_cast<float>(zone->team)});
  }
  header.zone_count = static_cast<float>(zones.size());
}

void Scene::cut() {
  cut_ = true;
  orbs = {};
  power_ups = {};
}

}  // namespace coil::wasm
