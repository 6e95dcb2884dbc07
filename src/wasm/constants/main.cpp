// The constants that the page shares with the C++. The build runs this module, and saves the text
// that it returns as constants.mts, which the page imports as "@wasm/constants".
#include <cmath>
#include <string>

#include "arena/room_rules.hpp"
#include "engine/transport.hpp"
#include "match/palette.hpp"
#include "protocol/api_constants.hpp"
#include "protocol/keys.hpp"
#include "replay/clip_buffer.hpp"
#include "wasm/constants/typescript.hpp"
#include "wasm/export_macro.hpp"
#include "wasm/grid_scene.hpp"
#include "wasm/scene_layout.hpp"

namespace coil::match {
BOOST_DESCRIBE_ENUM(Zone::Kind, kTarget, kUpcoming, kSafe)
}

namespace coil::grid {

BOOST_DESCRIBE_ENUM(Mind, kPerson, kEasy, kMedium, kHard, kSolver)
BOOST_DESCRIBE_ENUM(Outcome, kOpen, kWon, kHitWall, kHitSelf, kHitOpponent, kHeadOn)
BOOST_DESCRIBE_ENUM(Incident::Kind, kMeal, kCrash)

}  // namespace coil::grid

namespace coil::wasm {

BOOST_DESCRIBE_STRUCT(GridHeader, (),
                      (outcome, steps, score, rival_deaths, rival_wait, share, snake_count,
                       fruit_count, incident_count))
BOOST_DESCRIBE_STRUCT(GridSnakeRow, (), (side, heading, vacated, first_cell, cell_count))
BOOST_DESCRIBE_STRUCT(GridFruitRow, (), (side, cell))
BOOST_DESCRIBE_STRUCT(GridIncidentRow, (), (kind, side, cell))

namespace {

void add_scenes(TypeScriptModule& out) {
  out.constant("Header", layout_json<SceneHeader>());
  out.constant("Snake", layout_json<SnakeSprite>());
  out.constant("Point", layout_json<BodyPoint>());
  out.constant("Orb", layout_json<OrbSprite>());
  out.constant("Zone", layout_json<ZoneSprite>());
  out.constant("PowerUp", layout_json<PowerUpSprite>());
  out.constant("GridHeader", layout_json<GridHeader>());
  out.constant("GridSnakeRow", layout_json<GridSnakeRow>());
  out.constant("GridFruitRow", layout_json<GridFruitRow>());
  out.constant("GridIncidentRow", layout_json<GridIncidentRow>());
}

void add_close_reasons(TypeScriptModule& out) {
  // The WebSocket standard leaves these codes to applications.
  constexpr int kFirstCode = 4000;
  constexpr int kLastCode = 4999;
  JsonObject by_code;
  std::string type = "export type CloseReason =";
  for (int code = kFirstCode; code <= kLastCode; ++code) {
    const std::string_view key = engine::key_of(static_cast<engine::CloseReason>(code));
    if (key == "unknown") continue;
    by_code.text(std::to_string(code), key);
    type += " | " + json_text(key);
  }
  out.line(type + ";");
  out.line("export const CLOSE_REASONS: Record<number, CloseReason | undefined> = " +
           by_code.json() + ";");
}

template <class Enum>
std::vector<std::string_view> keys_of() {
  std::vector<std::string_view> keys;
  for (int value = 0; value <= UINT8_MAX; ++value) {
    const std::string_view key = protocol::key_of(static_cast<Enum>(value));
    if (!key.empty()) keys.push_back(key);
  }
  return keys;
}

void add_arena(TypeScriptModule& out) {
  out.texts("DEATH_CAUSES", keys_of<arena::Cause>());
  out.texts("SECURITY_LEVELS", keys_of<protocol::Security>());
  out.texts("ROUND_PHASES", protocol::kRoundPhases);
  out.texts("WAITS", keys_of<protocol::Wait>());
  out.number("MAX_STEP_MS", static_cast<int>(engine::Ticker::kMaxLateMs));
  out.number("MAX_SNAKES_IN_VIEW", protocol::kMaxSnakesInView);
  out.number("MINIMAP_CELLS", protocol::kMinimapCells);
  out.number("WIDEST_VIEW", arena::kWidestView / engine::kSubunits);
}

void add_modes(TypeScriptModule& out) {
  constexpr std::array kTeamPlay{"never", "optional", "always"};
  out.constant("MODES", json_list(match::kModes, [&](const match::ModeInfo& mode) {
                 return JsonObject()
                     .text("key", mode.key)
                     .text("title", mode.title)
                     .text("about", mode.about)
                     .text("howToWin", mode.how_to_win)
                     .text("points", mode.points)
                     .text("teams", kTeamPlay[static_cast<std::size_t>(mode.teams)])
                     .json();
               }));
  out.constant("TEAMS", json_list(match::kTeams, [](const match::TeamLook& team) {
                 return JsonObject().text("key", team.key).number("colour", team.colour).json();
               }));
  out.number("MIN_TEAMS", match::kMinTeams);
  out.constant("POWERS", json_list(arena::kPowerRows, [](auto row) { return json_text(row.key); }));
  out.enumerators<match::Zone::Kind>("ZONE_KINDS");
}

// Three decimals are enough for every rule, and drop the error of a float.
std::string decimal_json(double value) {
  return std::to_string(std::lround(value * 1000)) + " / 1000";
}

void add_room_rules(TypeScriptModule& out) {
  JsonObject rules;
  for (const arena::RoomRule& rule : arena::kRoomRules) {
    rules.raw(rule.key, JsonObject()
                            .raw("min", decimal_json(rule.min))
                            .raw("max", decimal_json(rule.max))
                            .flag("fixed", rule.fixed)
                            .json());
  }
  out.constant("ROOM_RULES", rules.json());
  JsonObject presets;
  for (const std::string_view preset : arena::kPresets) {
    JsonObject values;
    for (const arena::PresetValue& one : arena::kPresetValues) {
      if (one.preset == preset) values.raw(one.key, decimal_json(one.value));
    }
    presets.raw(preset, values.json());
  }
  out.constant("PRESETS", presets.json());
}

void add_profiles(TypeScriptModule& out) {
  out.number("MAX_NAME_BYTES", match::kMaxNameBytes);
  out.number("MAX_NAME_CODE_POINTS", match::kMaxNameCodePoints);
  out.number("MAX_PATTERN_COLOURS", match::kMaxPatternColours);
  JsonObject parts;
  for (const match::SkinPart& part : match::kSkinParts) {
    parts.raw(part.key, json_list(part.choices, json_text));
  }
  out.constant("SKIN_PARTS", parts.json());
  out.number("RING_HUES", arena::kRingHues);
  out.numbers("PALETTE_RING", match::kPaletteRing);
  out.numbers("PALETTE_NEUTRALS", match::kPaletteNeutrals);
}

void add_api(TypeScriptModule& out) {
  out.texts("BOT_LEVELS", protocol::kBotLevels);
  out.number("MIN_PRIVATE_SEATS", protocol::kMinPrivateSeats);
  out.number("MAX_PRIVATE_SEATS", protocol::kMaxPrivateSeats);
  out.number("MAX_PRIVATE_BOTS", protocol::kMaxPrivateBots);
  out.number("MAX_ROOM_NAME_CODE_POINTS", protocol::kMaxRoomNameCodePoints);
  out.number("MAX_SERIES_ROUNDS", match::kMaxSeriesRounds);
  out.texts("ROLES", protocol::kRoles);
  out.number("MAX_CHAT_CODE_POINTS", protocol::kMaxChatCodePoints);
  out.number("MAX_REASON_CODE_POINTS", protocol::kMaxReasonCodePoints);
  out.number("CHAT_HISTORY", protocol::kChatHistory);
}

void add_replays(TypeScriptModule& out) {
  out.number("MAX_REPLAY_BYTES", replay::kMaxFileBytes);
  out.number("MAX_MODULE_BYTES", replay::kMaxModuleBytes);
  out.number("CLIP_SECONDS", replay::kClipSeconds);
  out.number("CLIP_KEPT_SECONDS", replay::kClipKeptSeconds);
  out.number("PLAYBACK_ID", replay::playback_id());
}

void add_grid(TypeScriptModule& out) {
  out.enumerators<grid::Mind>("GRID_MINDS");
  out.enumerators<grid::Outcome>("GRID_OUTCOMES");
  out.enumerators<grid::Incident::Kind>("GRID_INCIDENT_KINDS");
  out.number("GRID_MAX_SIZE", grid::kMaxSize);
  out.number("GRID_NOWHERE", grid::kNowhere);
}

}  // namespace
}  // namespace coil::wasm

// The text ends with a zero byte.
COIL_EXPORT(coil_constants)()->const char* {
  using namespace coil::wasm;
  static TypeScriptModule out;
  out.line("// Generated by the build from src/wasm/constants/main.cpp. Do not edit.");
  add_scenes(out);
  add_close_reasons(out);
  add_arena(out);
  add_modes(out);
  add_room_rules(out);
  add_profiles(out);
  add_api(out);
  add_replays(out);
  add_grid(out);
  return out.source().c_str();
}
