#include "wasm/events.hpp"

#include "wasm/json.hpp"

namespace coil::wasm {
namespace {

JsonObject event(std::string_view type) {
  return JsonObject().text("type", type);
}

JsonObject described(const protocol::Profile& profile) {
  return JsonObject()
      .text("name", profile.name)
      .number("hue", profile.hue)
      .flag("bot", profile.bot);
}

std::string_view key_of(arena::Cause cause) {
  switch (cause) {
    case arena::Cause::kBorder:
      return "border";
    case arena::Cause::kSnake:
      return "snake";
    case arena::Cause::kHeadOn:
      return "head_on";
    case arena::Cause::kSelf:
      return "self";
    case arena::Cause::kLeft:
      break;
  }
  return "left";
}

}  // namespace

std::string appear_event(protocol::SnakeKey key, const protocol::Profile& profile) {
  return described(profile).text("type", "appear").number("key", key).json();
}

std::string go_event(protocol::SnakeKey key, bool died) {
  return event("go").number("key", key).flag("died", died).json();
}

std::string own_event(protocol::SnakeKey key) {
  return event("own").number("key", key).json();
}

std::string death_event(const protocol::Obituary& obituary) {
  return event("death")
      .text("cause", key_of(obituary.cause))
      .raw("killer", obituary.killer ? described(*obituary.killer).json() : "null")
      .number("mass", obituary.mass)
      .number("kills", obituary.kills)
      .number("seconds", obituary.seconds)
      .json();
}

std::string standings_event(const protocol::Standings& standings) {
  const auto leader_json = [](const protocol::Leader& leader) {
    return described(leader.profile)
        .number("key", leader.key)
        .number("mass", leader.mass)
        .number("kills", leader.kills)
        .json();
  };
  return event("standings")
      .raw("top", json_list(standings.top, leader_json))
      .number("snakes", standings.snakes)
      .number("people", standings.people)
      .raw("minimap", json_list(standings.minimap, [](auto row) { return std::to_string(row); }))
      .json();
}

std::string rank_event(std::uint32_t place) {
  return event("rank").number("rank", place).json();
}

}  // namespace coil::wasm
