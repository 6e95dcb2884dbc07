// Where each field of the scene's structs lies, as JSON, so that the page can read them as floats.
#pragma once

#include <string>
#include <string_view>

#include <boost/describe.hpp>
#include <boost/mp11.hpp>

#include "wasm/json.hpp"
#include "wasm/scene.hpp"

namespace coil::wasm {

// The offsets come from the compiler, and a field that is left out here fails to build.
BOOST_DESCRIBE_STRUCT(SceneHeader, (),
                      (camera_x, camera_y, view_half, border_half_width, border_half_height,
                       border_round, own_key, mass, stamina, can_boost, ping_ms, poor_link, tick,
                       correction, desyncs, snake_count, point_count, orb_count, followed_key,
                       leader_key, in_kill_cam, phase_seconds, corrections, chunk_size, window_left,
                       window_top, window_right, window_bottom, crown_x, crown_y, crown_size,
                       crown_radians, notice_seconds, resume_seconds, zone_count, power_up_count))
BOOST_DESCRIBE_STRUCT(SnakeSprite, (),
                      (key, first_point, point_count, heading, wanted_heading, boost,
                       shield_seconds, mass, frozen, team, power_seconds, power_shares))
BOOST_DESCRIBE_STRUCT(ZoneSprite, (), (kind, x, y, half_width, half_height, round, colour, team))
BOOST_DESCRIBE_STRUCT(PowerUpSprite, (), (x, y, radius, power, alpha))
BOOST_DESCRIBE_STRUCT(BodyPoint, (), (x, y, radius, snake))
BOOST_DESCRIBE_STRUCT(OrbSprite, (), (x, y, radius, hue, alpha, phase))

// "camera_x" gives "cameraX".
inline std::string camel_case(std::string_view name) {
  std::string result;
  for (std::size_t i = 0; i < name.size(); ++i) {
    result += name[i] == '_' ? static_cast<char>(name[++i] - 'a' + 'A') : name[i];
  }
  return result;
}

template <class Struct, template <class...> class List, class... Member>
constexpr std::size_t bytes_of(List<Member...> /*members*/) {
  return (sizeof(std::declval<Struct>().*Member::pointer) + ...);
}

// The offset of each field of a described struct, and its size, counted in floats. A field is a
// float or an array of them.
template <class Struct>
std::string layout_json() {
  using Members = boost::describe::describe_members<Struct, boost::describe::mod_public>;
  static_assert(bytes_of<Struct>(Members()) == sizeof(Struct),
                "describe every field of the struct");
  constexpr std::size_t kSize = sizeof(Struct) / sizeof(float);
  const Struct sample{};
  JsonObject offsets;
  boost::mp11::mp_for_each<Members>([&](auto member) {
    const auto* field = reinterpret_cast<const float*>(&(sample.*member.pointer));
    offsets.number(camel_case(member.name), field - reinterpret_cast<const float*>(&sample));
  });
  return offsets.number("size", kSize).json();
}

}  // namespace coil::wasm
