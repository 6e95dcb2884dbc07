#include "server/api/host_actions.hpp"

#include <algorithm>

#include "server/api/refusals.hpp"

namespace coil::server {
namespace {

using protocol::Role;

// Time to read the standings.
constexpr int kSeriesBreakSeconds = 20;

enum class RoundAction : std::uint8_t { kStart, kEnd, kEndSeries, kPause, kResume };
constexpr auto kRoundActions =
    std::to_array<std::string_view>({"start", "end", "end_series", "pause", "resume"});

enum class MemberAction : std::uint8_t {
  kKick,
  kAdmit,
  kDecline,
  kAdmitAll,
  kCoHost,
  kNoCoHost,
  kTeam
};
constexpr auto kMemberActions = std::to_array<std::string_view>(
    {"kick", "admit", "decline", "admit_all", "add_co_host", "remove_co_host", "set_team"});

match::StartRound read_start(const Fields& body) {
  const int rounds = body.number("rounds", 1, match::kMaxSeriesRounds, 1);
  return {body.number("seconds", protocol::kMinRoundSeconds, protocol::kMaxRoundSeconds,
                      match::kUsualRoundSeconds),
          rounds,
          body.number("break_seconds", 1, protocol::kMaxRoundSeconds,
                      rounds > 1 ? kSeriesBreakSeconds : match::kPodiumSeconds)};
}

HostAction submitting(const match::Command& command) {
  return [command](room::Room& room, Role /*role*/) { room.submit(command); };
}

void act_on(room::Room& room, Role role, MemberAction action, match::PlayerId member, int team) {
  if (!room.is_member(member)) throw Refusal(404, "player_gone", "That player has left.");
  if (action == MemberAction::kKick) {
    if (!room.kick(member, role)) throw Refusal(403, "not_host", "You may not kick that host.");
  } else if (action == MemberAction::kAdmit) {
    if (!room.admit(member)) throw refusal_of(Denial::kRoomFull);
  } else if (action == MemberAction::kDecline) {
    room.decline(member);
  } else if (action == MemberAction::kTeam) {
    if (team > room.state().options.mode.teams)
      throw Refusal(409, "no_team", "This room has no such team.");
    room.submit(match::SetTeam{member, static_cast<arena::Team>(team)});
  } else {
    require_role(role, Role::kOwner);
    if (std::ranges::find(room.seats(), member, &room::Seat::member)->guest.profile.bot) {
      throw bad_request("A bot cannot be a co-host.");
    }
    room.set_co_host(member, action == MemberAction::kCoHost);
  }
}

boost::json::object member_json(const room::Seat& seat, const match::Player* player) {
  const match::Score score = player != nullptr ? player->score : match::Score{};
  return {{"member", seat.member},
          {"name", seat.guest.profile.name},
          {"colour", seat.guest.profile.skin.body[0]},
          {"account", seat.guest.profile.account},
          {"bot", seat.guest.profile.bot},
          {"role", protocol::kRoles[static_cast<std::size_t>(seat.role())]},
          {"pending", seat.pending},
          {"connected", static_cast<bool>(seat.link)},
          {"watching", seat.guest.watching},
          {"ready", seat.ready},
          {"alive", static_cast<bool>(seat.snake)},
          {"team", seat.team},
          {"points", score.points},
          {"kills", score.kills},
          {"best_size", score.best_mass}};
}

}  // namespace

void require_role(Role role, Role needed) {
  if (role >= needed) return;
  throw Refusal(403, "not_host",
                needed == Role::kOwner
                    ? "Only the room's owner may do that. Send its key as Coil-Key."
                    : "Only the room's hosts may do that. Send its key as Coil-Key.");
}

HostAction read_round_action(const Fields& body) {
  const auto action =
      static_cast<RoundAction>(read_choice(body["action"], "action", kRoundActions));
  if (action == RoundAction::kPause || action == RoundAction::kResume) {
    return submitting(match::SetPaused{action == RoundAction::kPause});
  }
  if (action != RoundAction::kStart)
    return submitting(match::EndRound{action == RoundAction::kEndSeries});
  return [start = read_start(body)](room::Room& room, Role /*role*/) {
    if (room.match().round().is_running()) throw round_running();
    room.submit(start);
  };
}

HostAction read_member_action(const Fields& body) {
  const auto action =
      static_cast<MemberAction>(read_choice(body["action"], "action", kMemberActions));
  if (action == MemberAction::kAdmitAll)
    return [](room::Room& room, Role /*role*/) { room.admit_all(); };
  const auto member =
      static_cast<match::PlayerId>(read_number(body["member"], "member", 1, UINT32_MAX));
  const auto team = static_cast<int>(
      action == MemberAction::kTeam ? read_number(body["team"], "team", 1, arena::kMaxTeams) : 0);
  return [=](room::Room& room, Role role) { act_on(room, role, action, member, team); };
}

void add_room_state(const room::Room& room, boost::json::object& json) {
  const match::State& state = room.match().state();
  const int rate = room.world().rules.tick_rate;
  json["round"] = {{"phase", protocol::kRoundPhases[static_cast<std::size_t>(state.round.phase)]},
                   {"seconds_left", (state.round.ticks_left() + rate - 1) / rate},
                   {"paused", room.world().rules.paused && state.round.resume_ticks == 0},
                   {"series", state.series.number},
                   {"round", state.series.round},
                   {"rounds", state.series.rounds}};
  std::vector<const room::Seat*> seats;
  for (const room::Seat& seat : room.seats()) {
    if (!seat.guest.ghost) seats.push_back(&seat);
  }
  std::ranges::sort(seats, {}, &room::Seat::member);
  boost::json::array& members = json["members"].emplace_array();
  for (const room::Seat* seat : seats) {
    members.push_back(member_json(*seat, state.find(seat->member)));
  }
}

}  // namespace coil::server
