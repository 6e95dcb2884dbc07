// One drawn frame as flat arrays, in world units. The page reads each struct as float32s, at the
// offsets that constants/main.cpp exports.
#pragma once

#include <array>
#include <vector>

#include "client/client.hpp"
#include "wasm/orb_scene.hpp"
#include "wasm/power_up_scene.hpp"

namespace coil::wasm {

struct SceneHeader {
  float camera_x;
  float camera_y;
  float view_half;  // 0 until there is something to show
  float border_half_width;
  float border_half_height;
  float border_round;
  float own_key;  // -1 without a snake
  float mass;
  float stamina;
  float can_boost;
  float ping_ms;
  float poor_link;
  float tick;
  float correction;
  float desyncs;
  float snake_count;
  float point_count;
  float orb_count;
  float followed_key;  // the own snake or the watched one, or -1
  float leader_key;    // of the snake that wears the crown, or -1 if that is not in view
  float in_kill_cam;
  float phase_seconds;  // left of a round, or of its podium
  float corrections;
  float chunk_size;
  // The chunks whose orbs are held.
  float window_left;
  float window_top;
  float window_right;
  float window_bottom;
  // The middle of its foot, and its height.
  float crown_x;
  float crown_y;
  float crown_size;
  float crown_radians;
  float notice_seconds;  // until what the round's notice announces
  float resume_seconds;  // until a pause ends, once that has been asked for
  float zone_count;
  float power_up_count;
};

struct SnakeSprite {
  float key;
  float first_point;
  float point_count;
  float heading;
  float wanted_heading;
  float boost;
  float shield_seconds;
  float mass;
  float frozen;
  float team;
  // By power: the time that it still lasts, and the share of its whole time that this is.
  std::array<float, arena::kPowerCount> power_seconds;
  std::array<float, arena::kPowerCount> power_shares;
};

struct ZoneSprite {
  float kind;
  float x;
  float y;
  float half_width;
  float half_height;
  float round;
  float colour;  // of whoever holds it, or -1
  float team;
};

struct BodyPoint {
  float x;
  float y;
  float radius;
  float snake;  // its place in `snakes`
};

class Scene {
 public:
  void draw(const SceneSource& source, double now_ms);
  // The statistics of the link, which are live even during the kill cam.
  void draw_status(const client::Client& client, double now_ms);
  // The clocks and the zones, which are live even during the kill cam.
  void draw_round(const protocol::RoundState& round, const client::Replica& replica);
  // The next frame does not follow from the last.
  void cut();

  // Its centre and its view, if the page moves it.
  std::optional<std::pair<engine::Vec, float>> free_camera;
  SceneHeader header{.own_key = -1, .followed_key = -1, .leader_key = -1};
  std::vector<SnakeSprite> snakes;
  std::vector<BodyPoint> points;
  std::vector<ZoneSprite> zones;
  OrbScene orbs;
  PowerUpScene power_ups;

 private:
  void move_camera(const SceneSource& source, double elapsed_ms);
  void draw_snake(const client::PredictedSnake& predicted, const arena::Rules& rules);
  void draw_crown(const SceneSource& source);
  void fill_header(const SceneSource& source);

  arena::Props props_;  // a throwaway copy, moved on to the time that is shown
  double drawn_ms_ = 0;
  bool cut_ = true;
};

}  // namespace coil::wasm
