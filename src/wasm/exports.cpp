// The functions that the page calls for the arena.
#include <cmath>
#include <cstdint>
#include <string>
#include <vector>

#include "wasm/export_macro.hpp"
#include "wasm/page.hpp"

namespace {

coil::wasm::Page page;
std::vector<std::uint8_t> input;
std::string output;

std::size_t pop_to_output(std::deque<std::string>& queue) {
  if (queue.empty()) return 0;
  output = std::move(queue.front());
  queue.pop_front();
  return output.size();
}

// The head's colour, the choice for each of kSkinParts, the number of body colours, those colours,
// and the name.
coil::match::Profile input_profile() {
  auto next = input.begin();
  coil::match::Profile profile{.skin = {.head = *next++}};
  for (const coil::match::SkinPart& part : coil::match::kSkinParts) {
    profile.skin.*part.choice = *next++;
  }
  const int colours = *next++;
  profile.skin.body.assign(next, next + colours);
  profile.name.assign(next + colours, input.end());
  return profile;
}

}  // namespace

// Where to write the bytes that the next call reads.
COIL_EXPORT(coil_input)(std::size_t size)->void* {
  input.resize(size);
  return input.data();
}

COIL_EXPORT(coil_output)()->const void* {
  return output.data();
}

// A socket has opened. The input is the seat's token.
COIL_EXPORT(coil_open)(std::size_t size, double now_ms)->void {
  page.open({input.data(), input.data() + size}, now_ms);
}

// Instead of coil_open: watch a game of bots that runs in this module, as coil_draw is called.
COIL_EXPORT(coil_open_local)(std::uint32_t seed, int bots, double now_ms)->void {
  coil::room::RoomOptions options{.bots = bots};
  options.rules.world_area_per_snake = 0.7F;  // so that there is always something to look at
  page.open_solo(now_ms, options, seed, coil::room::Guest{.watching = true});
}

// Instead of coil_open: play against bots in this module. The input is a profile.
COIL_EXPORT(coil_open_solo)(coil::match::ModeIndex mode, bool power_ups, std::uint32_t seed,
                            double now_ms)
    ->void {
  coil::room::RoomOptions options{.records = true, .mode = coil::match::open_arena_settings(mode)};
  options.rules.power_ups = power_ups;
  page.open_solo(now_ms, options, seed, coil::room::Guest{.profile = input_profile()});
}

// Instead of coil_open: play a daily challenge. The input is a profile.
COIL_EXPORT(coil_open_daily)(std::uint32_t twist, std::uint32_t seed, double now_ms)->void {
  page.open_solo(now_ms, coil::daily::Challenge{seed, twist}, input_profile());
}

// Puts the last half minute of a game in this module in the output, and returns its size.
COIL_EXPORT(coil_clip)(double unix_seconds)->std::size_t {
  output = page.solo ? page.solo->clip_file(static_cast<std::int64_t>(unix_seconds)) : "";
  return output.size();
}

// The input is a frame. False if it cannot be read.
COIL_EXPORT(coil_receive)(std::size_t size, double now_ms)->bool {
  return page.receive({input.data(), size}, now_ms);
}

COIL_EXPORT(coil_steer)(float radians, bool boost)->void {
  const float angle = radians * coil::engine::kAnglesPerRadian;
  page.client.steer(coil::arena::Steer::towards(coil::engine::nearest(angle), boost));
}

COIL_EXPORT(coil_play)()->void {
  page.client.ask(coil::protocol::Play{});
}

COIL_EXPORT(coil_watch)()->void {
  page.client.ask(coil::protocol::Watch{});
}

COIL_EXPORT(coil_leave)()->void {
  page.client.ask(coil::protocol::Leave{});
}

COIL_EXPORT(coil_ready)(bool ready)->void {
  page.client.ask(coil::protocol::Ready{ready});
}

COIL_EXPORT(coil_teleport)(float x, float y)->void {
  using namespace coil::engine;
  const auto place = [](float units) {
    return std::clamp(to_subunits(units), -kMaxCoordinate, kMaxCoordinate);
  };
  page.client.ask(coil::protocol::Teleport{{place(x), place(y)}});
}

COIL_EXPORT(coil_fly)(float x, float y, float view, double now_ms)->void {
  page.fly({x, y}, view, now_ms);
}

// False if there is no death to show.
COIL_EXPORT(coil_start_kill_cam)()->bool {
  return page.start_kill_cam();
}

COIL_EXPORT(coil_stop_kill_cam)()->void {
  page.stop_kill_cam();
}

// Once for each animation frame. It fills the header and the arrays below.
COIL_EXPORT(coil_draw)(double now_ms)->void {
  page.draw(now_ms);
}

COIL_EXPORT(coil_scene)()->const void* {
  return &page.scene.header;
}

COIL_EXPORT(coil_snakes)()->const void* {
  return page.scene.snakes.data();
}

COIL_EXPORT(coil_points)()->const void* {
  return page.scene.points.data();
}

COIL_EXPORT(coil_orbs)()->const void* {
  return page.scene.orbs.sprites().data();
}

COIL_EXPORT(coil_zones)()->const void* {
  return page.scene.zones.data();
}

COIL_EXPORT(coil_power_ups)()->const void* {
  return page.scene.power_ups.sprites().data();
}

// Each puts the next of its kind in the output, and returns its size: 0 when there is none.
COIL_EXPORT(coil_next_packet)()->std::size_t {
  return pop_to_output(page.packets);
}

COIL_EXPORT(coil_next_event)()->std::size_t {
  return pop_to_output(page.events);
}
