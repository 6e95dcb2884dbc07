#include "wasm/events.hpp"

#include "protocol/keys.hpp"

namespace coil::wasm {
namespace {

using namespace protocol;
using match::Badge;
using match::Profile;

std::string numbers_json(const auto& numbers) {
  return json_list(numbers, [](auto number) { return std::to_string(number); });
}

std::string member_json(const Member& member) {
  return badge_json(member.badge)
      .number("id", member.id)
      .text("role", kRoles[static_cast<std::size_t>(member.role)])
      .flag("watching", member.watching)
      .flag("ready", member.ready)
      .json();
}

JsonObject with_figures(JsonObject object, const Figures& figures) {
  return object.number("place", figures.place)
      .number("points", figures.points)
      .number("kills", figures.kills)
      .number("size", figures.best_mass);
}

std::string row_json(const ScoreRow& row) {
  return with_figures(badge_json(row.badge), row.figures)
      .number("id", row.id)
      .flag("left", row.left)
      .flag("out", row.out)
      .json();
}

std::string outline_json(const Outline& outline) {
  const auto point = [](engine::Point p) {
    return std::to_string(p.x) + ',' + std::to_string(p.y);
  };
  return badge_json(outline.badge)
      .number("key", outline.key)
      .number("radius", outline.radius)
      .raw("points", json_list(outline.points, point))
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

JsonObject event(std::string_view type) {
  return JsonObject().text("type", type);
}

JsonObject badge_json(const Badge& badge) {
  return JsonObject()
      .text("name", badge.name)
      .number("colour", badge.colour)
      .flag("bot", badge.bot)
      .flag("account", badge.account)
      .number("team", badge.team);
}

std::string appear_event(SnakeKey key, const Profile& profile) {
  JsonObject skin;
  skin.number("head", profile.skin.head).raw("body", numbers_json(profile.skin.body));
  for (const match::SkinPart& part : match::kSkinParts) {
    skin.text(part.key, part.choices[profile.skin.*part.choice]);
  }
  return badge_json(Badge::of(profile))
      .text("type", "appear")
      .number("key", key)
      .raw("skin", skin.json())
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

std::string run_event(const daily::Run& run) {
  std::uint32_t last_tick = 0;
  const auto pair = [&](const daily::RunCommand& command) {
    const std::uint32_t gap = command.tick - std::exchange(last_tick, command.tick);
    return std::to_string(gap) + ',' + std::to_string(command.code);
  };
  return event("run").raw("commands", json_list(run, pair)).json();
}

std::string kill_event(const Kill& kill, bool own) {
  return event("kill")
      .raw("victim", badge_json(kill.victim).json())
      .raw("killer", badge_json(kill.killer).json())
      .flag("own", own)
      .json();
}

std::string power_event(arena::Power power) {
  return event("power")
      .text("power", arena::kPowerRows[static_cast<std::size_t>(power)].key)
      .json();
}

std::string event_of(const DeathNotice& death_notice) {
  return event("death")
      .text("cause", protocol::key_of(death_notice.cause))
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
      .text("role", kRoles[static_cast<std::size_t>(seating.role)])
      .number("team", seating.team)
      .text("wait", key_of(seating.wait))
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
  return event("party").raw("members", json_list(party.members, member_json)).json();
}

std::string event_of(const RoomInfo& info) {
  return event("room")
      .text("name", info.name)
      .text("code", info.code)
      .text("resultsKey", info.results_key)
      .flag("event", info.event)
      .flag("locked", info.locked)
      .flag("approval", info.approval)
      .flag("hideCode", info.hide_code)
      .flag("allowBots", info.allow_bots)
      .number("pending", info.pending)
      .json();
}

std::string event_of(const RoundState& round) {
  return event("round")
      .text("mode", match::kModeKeys[round.mode])
      .number("teams", round.teams)
      .text("phase", kRoundPhases[static_cast<std::size_t>(round.phase)])
      .flag("nextIsDue", round.next_is_due)
      .number("seriesRound", round.series_round)
      .number("seriesRounds", round.series_rounds)
      .flag("paused", round.paused)
      .flag("resuming", round.resume_tick > 0)
      .text("notice", round.notice)
      .json();
}

std::string event_of(const Scores& scores) {
  return event("scores")
      .text("mode", match::kModeKeys[scores.mode])
      .raw("teamPoints", numbers_json(std::span(scores.team_points).first(scores.teams)))
      .number("winningTeam", scores.winning_team)
      .number("ranked", scores.ranked)
      .number("remaining", scores.remaining)
      .raw("top", json_list(scores.top, row_json))
      .json();
}

std::string event_of(const SeriesScores& scores) {
  return event("series").raw("top", json_list(scores.top, row_json)).json();
}

std::string event_of(const OwnScore& own) {
  return event("own_score")
      .raw("round", with_figures({}, own.round).json())
      .raw("series", with_figures({}, own.series).json())
      .flag("won", own.won)
      .json();
}

std::string event_of(const TeamMap& map) {
  int cell = -1;
  const auto mark_json = [&](const TeamMap::Mark& mark) {
    cell += mark.gap + 1;
    return JsonObject()
        .number("x", cell % kMinimapCells)
        .number("y", cell / kMinimapCells)
        .number("team", mark.team)
        .json();
  };
  return event("team_map").raw("marks", json_list(map.marks, mark_json)).json();
}

std::string event_of(const Overview& overview) {
  return event("overview").raw("snakes", json_list(overview.snakes, outline_json)).json();
}

}  // namespace coil::wasm
