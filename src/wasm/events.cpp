#include "wasm/events.hpp"

#include "wasm/json.hpp"
#include "wasm/keys.hpp"

namespace coil::wasm {
namespace {

using namespace protocol;
using match::Badge;
using match::kTrails;
using match::Profile;

JsonObject event(std::string_view type) {
  return JsonObject().text("type", type);
}

JsonObject badge_json(const Badge& badge) {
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
  return badge_json(member.badge)
      .number("id", member.id)
      .flag("owner", member.owner)
      .flag("watching", member.watching)
      .flag("left", member.left)
      .number("kills", member.kills)
      .number("size", member.best_mass)
      .json();
}

std::string leader_json(const Leader& leader) {
  return badge_json(leader.badge)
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
  return badge_json(Badge::of(profile))
      .text("type", "appear")
      .number("key", key)
      .raw("skin", skin)
      .json();
}

std::string disappear_event(SnakeKey key, bool died) {
  return event("disappear").number("key", key).flag("died", died).json();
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

std::string kill_cam_event(bool playing) {
  return event("kill_cam").flag("playing", playing).json();
}

std::string kill_event(const Kill& kill, bool own) {
  return event("kill")
      .raw("victim", badge_json(kill.victim).json())
      .raw("killer", badge_json(kill.killer).json())
      .flag("own", own)
      .json();
}

std::string event_of(const DeathNotice& death_notice) {
  return event("death")
      .text("cause", key_of(death_notice.cause))
      .raw("killer", death_notice.killer ? badge_json(*death_notice.killer).json() : "null")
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
      .flag("frozenByAdmin", seating.frozen_by_admin)
      .text("security", key_of(seating.security))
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
  return event("join_leave")
      .flag("joined", notice.joined)
      .raw("first", badge_json(notice.first).json())
      .number("others", notice.others)
      .json();
}

std::string event_of(const Party& party) {
  return event("party")
      .raw("members", json_list(party.members, member_json))
      .text("phase", key_of(party.phase))
      .raw("podium", json_list(party.podium, member_json))
      .json();
}

}  // namespace coil::wasm
