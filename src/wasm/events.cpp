#include "wasm/events.hpp"

#include <array>

#include "wasm/json.hpp"

namespace coil::wasm {
namespace {

using namespace protocol;

constexpr std::array kCauses{"border", "snake",  "head_on", "self",
                             "left",   "killed", "erased",  "cleared"};
constexpr std::array kSecurities{"high", "medium", "low"};
constexpr std::array kPhases{"free_play", "running", "podium"};
static_assert(kCauses.size() == static_cast<std::size_t>(arena::Cause::kCleared) + 1);

JsonObject event(std::string_view type) {
  return JsonObject().text("type", type);
}

JsonObject described(const Badge& badge) {
  return JsonObject()
      .text("name", badge.name)
      .number("colour", badge.colour)
      .flag("bot", badge.bot)
      .flag("account", badge.account);
}

std::string numbers_json(const auto& numbers) {
  return json_list(numbers, [](auto number) { return std::to_string(number); });
}

std::string member_json(const Member& member) {
  return described(member.badge)
      .number("id", member.id)
      .flag("owner", member.owner)
      .flag("watching", member.watching)
      .flag("left", member.left)
      .number("kills", member.kills)
      .number("size", member.best_mass)
      .json();
}

std::string leader_json(const Leader& leader) {
  return described(leader.badge)
      .number("key", leader.key)
      .number("mass", leader.mass)
      .number("kills", leader.kills)
      .number("ratio", leader.ratio)
      .json();
}

}  // namespace

std::string appear_event(SnakeKey key, const Profile& profile) {
  const std::string skin = JsonObject()
                               .number("head", profile.skin.head)
                               .raw("body", numbers_json(profile.skin.body))
                               .text("trail", kTrails[profile.skin.trail])
                               .json();
  return described(Badge::of(profile))
      .text("type", "appear")
      .number("key", key)
      .raw("skin", skin)
      .json();
}

std::string go_event(SnakeKey key, bool died) {
  return event("go").number("key", key).flag("died", died).json();
}

std::string own_event(SnakeKey key) {
  return event("own").number("key", key).json();
}

std::string watch_event(SnakeKey key) {
  return event("watch").number("key", key).json();
}

std::string cut_event() {
  return event("cut").json();
}

std::string replay_event(bool playing) {
  return event("replay").flag("playing", playing).json();
}

std::string kill_event(const Kill& kill, bool own) {
  return event("kill")
      .raw("victim", described(kill.victim).json())
      .raw("killer", described(kill.killer).json())
      .flag("own", own)
      .json();
}

std::string event_of(const DeathNotice& death_notice) {
  return event("death")
      .text("cause", kCauses[static_cast<std::size_t>(death_notice.cause)])
      .raw("killer", death_notice.killer ? described(*death_notice.killer).json() : "null")
      .number("killerMember", death_notice.killer_member)
      .number("mass", death_notice.mass)
      .number("kills", death_notice.kills)
      .number("seconds", death_notice.seconds)
      .json();
}

std::string event_of(const Standings& standings) {
  return event("standings")
      .raw("top", json_list(standings.top, leader_json))
      .number("snakes", standings.snakes)
      .number("people", standings.people)
      .raw("minimap", numbers_json(standings.minimap))
      .json();
}

std::string event_of(const Rank& rank) {
  return event("rank")
      .number("rank", rank.place)
      .number("kills", rank.kills)
      .number("ratio", rank.ratio)
      .json();
}

std::string event_of(const Seating& seating) {
  return event("seating")
      .number("member", seating.member)
      .flag("owner", seating.owner)
      .flag("debug", seating.debug)
      .number("graceSeconds", seating.grace_seconds)
      .text("security", kSecurities[static_cast<std::size_t>(seating.security)])
      .json();
}

std::string event_of(const NoSeat& /*refusal*/) {
  return event("no_seat").json();
}

std::string event_of(const Dismissal& dismissal) {
  return event("dismissal")
      .text("reason", dismissal.reason)
      .number("until", dismissal.until)
      .json();
}

std::string event_of(const JoinLeaveNotice& notice) {
  return event("passage")
      .flag("joined", notice.joined)
      .raw("first", described(notice.first).json())
      .number("others", notice.others)
      .json();
}

std::string event_of(const Party& party) {
  return event("party")
      .raw("members", json_list(party.members, member_json))
      .text("phase", kPhases[static_cast<std::size_t>(party.phase)])
      .raw("podium", json_list(party.podium, member_json))
      .json();
}

}  // namespace coil::wasm
