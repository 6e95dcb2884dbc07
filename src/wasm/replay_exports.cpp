// The functions of replay.wasm. A copy of it is in every replay file, and later releases call that
// copy. So no function or JSON member here is ever removed or changed, and the scene's arrays are
// described by the module itself.
//
// Each function that returns a size has put that much JSON in the output. It is {"fault": KEY} if
// the file cannot be played.
#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "wasm/export_macro.hpp"
#include "wasm/replay_viewer.hpp"
#include "wasm/scene_layout.hpp"

namespace {

using namespace coil;
using namespace coil::wasm;

std::vector<std::uint8_t> input;
std::string output;
std::optional<ReplayViewer> viewer;

std::size_t answer(const JsonObject& json) {
  output = json.json();
  return output.size();
}

JsonObject fault_json(replay::Fault fault) {
  return JsonObject().text("fault", key_of(fault));
}

// Its address, and the number of its structs.
template <class Struct>
std::string array_json(std::span<const Struct> array) {
  return '[' + std::to_string(reinterpret_cast<std::uintptr_t>(array.data())) + ',' +
         std::to_string(array.size()) + ']';
}

}  // namespace

// Where to write the file that replay_open reads.
COIL_EXPORT(replay_input)(std::size_t size)->void* {
  input.resize(size);
  return input.data();
}

COIL_EXPORT(replay_output)()->const void* {
  return output.data();
}

// The layout of each of the scene's arrays.
COIL_EXPORT(replay_layouts)()->std::size_t {
  return answer(JsonObject()
                    .raw("header", layout_json<SceneHeader>())
                    .raw("snakes", layout_json<SnakeSprite>())
                    .raw("points", layout_json<BodyPoint>())
                    .raw("orbs", layout_json<OrbSprite>())
                    .raw("zones", layout_json<ZoneSprite>())
                    .raw("powerUps", layout_json<PowerUpSprite>()));
}

// Describes the replay. Unless the file's layout is at fault, it also gives `moduleBytes`.
COIL_EXPORT(replay_open)()->std::size_t {
  auto read = replay::read_file(input);
  auto* file = std::get_if<replay::File>(&read);
  if (file == nullptr) return answer(fault_json(*std::get_if<replay::Fault>(&read)));
  auto opened = replay::Playback::open(std::move(file->replay));
  auto* playback = std::get_if<replay::Playback>(&opened);
  JsonObject json = playback != nullptr ? viewer.emplace(std::move(*playback)).describe()
                                        : fault_json(*std::get_if<replay::Fault>(&opened));
  return answer(json.number("moduleBytes", static_cast<std::int64_t>(file->module.size())));
}

// The events since the last call, and where the scene's arrays are. With a `view` of 0 the camera
// follows the subject, and otherwise it is at x and y.
COIL_EXPORT(replay_draw)(double seconds, Subject subject, float x, float y, float view,
                         bool with_overview)
    ->std::size_t {
  Shot shot{.seconds = seconds, .subject = subject, .with_overview = with_overview};
  if (view > 0) shot.free_camera = {{x, y}, std::min(view, engine::to_units(arena::kWidestView))};
  if (!viewer || !viewer->draw(shot)) return answer(fault_json(replay::Fault::kDamaged));
  const Scene& scene = viewer->scene;
  return answer(JsonObject()
                    .raw("events", json_list(std::exchange(viewer->events, {}), std::identity()))
                    .raw("header", array_json(std::span(&scene.header, 1)))
                    .raw("snakes", array_json(std::span(scene.snakes)))
                    .raw("points", array_json(std::span(scene.points)))
                    .raw("orbs", array_json(std::span(scene.orbs.sprites())))
                    .raw("zones", array_json(std::span(scene.zones)))
                    .raw("powerUps", array_json(std::span(scene.power_ups.sprites()))));
}

// Plays the replay to its end. The hash is in decimal. Nothing can be drawn afterwards.
COIL_EXPORT(replay_check)()->std::size_t {
  if (!viewer) return answer(fault_json(replay::Fault::kDamaged));
  replay::Playback& playback = viewer->playback();
  if (const std::optional<replay::Fault> fault = playback.verify())
    return answer(fault_json(*fault));
  return answer(JsonObject()
                    .number("ticks", playback.match().world().tick)
                    .text("hash", std::to_string(playback.match().hash())));
}
