#include "wasm/scene.hpp"

#include <cmath>

namespace coil::wasm {
namespace {

using engine::blend;
using engine::to_units;
using engine::Vec;

constexpr double kZoomMs = 700;
constexpr double kDriftMs = 400;
constexpr double kBorderMs = 250;

// The share of the way to its goal that something eased covers, the same at any frame rate.
float eased(double elapsed_ms, double time_constant_ms) {
  return static_cast<float>(1 - std::exp(-std::max(elapsed_ms, 0.0) / time_constant_ms));
}

}  // namespace

void Scene::draw(const protocol::Client& client, double now_ms) {
  if (client.replica().window.empty()) return;
  move_camera(client, now_ms - drawn_ms_);
  drawn_ms_ = now_ms;

  snakes.clear();
  points.clear();
  for (const protocol::Figure& figure : client.prediction().figures()) {
    draw_snake(figure, client.replica().rules);
  }
  constexpr float kGlowUnits = 100;
  orbs.draw(client, {header.camera_x, header.camera_y}, header.view_half + kGlowUnits, now_ms);
  draw_status(client, now_ms);
}

void Scene::move_camera(const protocol::Client& client, double elapsed_ms) {
  const protocol::Replica& replica = client.replica();
  const protocol::Figure* own = client.prediction().own();
  const Vec was{header.camera_x, header.camera_y};
  const Vec goal = own != nullptr ? own->place(0) : to_units(replica.camera.centre);
  const float view = to_units(own != nullptr ? size_of(own->snake().mass, replica.rules).view
                                             : replica.camera.view);
  const bool cut = length(goal - was) > header.view_half / 2 || header.view_half == 0 ||
                   (own != nullptr && header.own_key < 0);

  const Vec centre = cut || own != nullptr ? goal : blend(was, goal, eased(elapsed_ms, kDriftMs));
  header.camera_x = centre.x;
  header.camera_y = centre.y;
  header.view_half = cut ? view : blend(header.view_half, view, eased(elapsed_ms, kZoomMs));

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

void Scene::draw_snake(const protocol::Figure& figure, const arena::Rules& rules) {
  const arena::Snake& snake = figure.snake();
  const float cruise = to_units(size_of(snake.mass, rules).speed);
  const float boost = (figure.speed() - cruise) / std::max(rules.speed_boost - cruise, 1.0F);
  snakes.push_back({
      .key = static_cast<float>(figure.key()),
      .first_point = static_cast<float>(points.size()),
      .point_count = static_cast<float>(figure.segments()),
      .heading = figure.heading_radians(),
      .wanted_heading = static_cast<float>(snake.steer.angle()) / engine::kAnglesPerRadian,
      .boost = std::clamp(boost, 0.0F, 1.0F),
      .shield_seconds = rules.per_tick(static_cast<float>(snake.shield_ticks)),
      .mass = static_cast<float>(snake.mass),
  });
  const float radius = figure.radius();
  for (int i = 0; i < figure.segments(); ++i) {
    const Vec place = figure.place(i);
    points.push_back({place.x, place.y, radius * arena::taper(i, figure.segments())});
  }
}

void Scene::draw_status(const protocol::Client& client, double now_ms) {
  const protocol::Figure* own = client.prediction().own();
  header.own_key = own != nullptr ? static_cast<float>(own->key()) : -1;
  if (own != nullptr) {
    header.mass = static_cast<float>(own->snake().mass);
    header.stamina = static_cast<float>(own->snake().stamina) / arena::kFullStamina;
    header.can_boost = can_boost(own->snake(), client.replica().rules) ? 1 : 0;
  }
  header.ping_ms = static_cast<float>(client.pilot().ping_ms());
  header.poor_link = client.pilot().link_is_poor(now_ms) ? 1 : 0;
  header.tick = static_cast<float>(client.replica().tick % (1 << 24));
  header.correction = client.prediction().correction();
  header.desyncs = static_cast<float>(client.desyncs());
  header.snake_count = static_cast<float>(snakes.size());
  header.point_count = static_cast<float>(points.size());
  header.orb_count = static_cast<float>(orbs.sprites().size());
}

}  // namespace coil::wasm
