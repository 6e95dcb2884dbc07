// Admins in rooms: entering as a ghost, seeing who is there, and acting on a player.
#include <algorithm>

#include "server/api/admin/admin_requests.hpp"
#include "server/api/refusals.hpp"
#include "server/api/response_json.hpp"
#include "server/api/routes.hpp"
#include "server/base/secrets.hpp"
#include "server/cluster/messages.hpp"
#include "server/node/room_lookup.hpp"

namespace coil::server {
namespace {

enum class ModerationAction : std::uint8_t { kKick, kFreeze, kUnfreeze, kKill, kClear };
constexpr auto kModerationActions =
    std::to_array<std::string_view>({"kick", "freeze", "unfreeze", "kill", "clear"});

// Waits for the room's thread, which is never busy for longer than a tick.
auto ask_room(Rooms& rooms, const Call& call, auto question) {
  auto answer = rooms.ask(call.path_parameter, std::move(question));
  if (!answer.valid()) throw refusal_of(Denial::kNoSuchRoom);
  return answer.get();
}

Reply list_all_rooms(const RoomLookup& room_lookup, Call& /*call*/) {
  boost::json::array rows;
  for (const RoomSummary& room : room_lookup.list()) {
    rows.push_back({{"room", room.code},
                    {"node", room.node},
                    {"private", room.is_private},
                    {"event", room.plan.event},
                    {"name", room.plan.name},
                    {"mode", room.plan.mode},
                    {"people", room.players},
                    {"seats", room.seats}});
  }
  return json_response(200, {{"rows", std::move(rows)}});
}

struct SnakeState {
  protocol::SnakeKey key;
  engine::Point head;
  std::int32_t mass;
  bool frozen;  // by an admin, and not just until its player is back from a restart
};

struct MemberState {
  bool watching = false;
  std::optional<SnakeState> snake;
};

// By member.
std::map<std::uint32_t, MemberState> member_states(HostedRoom& hosted) {
  const arena::World& world = hosted.room().world();
  std::map<std::uint32_t, MemberState> states;
  for (const room::Seat& seat : hosted.room().seats()) {
    MemberState& state = states[seat.member];
    state.watching = seat.guest.watching;
    if (!seat.snake) continue;
    const arena::Snake& snake = world.snakes[seat.snake];
    state.snake = {seat.snake.index, world.bodies[seat.snake].head(), snake.mass,
                   seat.frozen_by_admin};
  }
  return states;
}

Reply list_members(Rooms& rooms, const Presence& presence, Call& call) {
  auto states = ask_room(rooms, call, member_states);
  boost::json::array rows;
  for (const Participant& participant : presence.members(call.path_parameter)) {
    const MemberState& state = states[participant.member];
    boost::json::value snake;
    if (state.snake) {
      const auto& [key, head, mass, frozen] = *state.snake;
      snake = {{"key", key},
               {"x", head.x / engine::kSubunits},
               {"y", head.y / engine::kSubunits},
               {"size", mass},
               {"frozen", frozen}};
    }
    rows.push_back({{"member", participant.member},
                    {"player", person_json(participant.person, participant.badge)},
                    {"watching", state.watching},
                    {"snake", std::move(snake)}});
  }
  return json_response(200, {{"rows", std::move(rows)}});
}

Reply enter_as_ghost(Rooms& rooms, const Cluster& cluster, Call& call) {
  if (!rooms.find(call.path_parameter)) throw refusal_of(Denial::kNoSuchRoom);
  audit(call, "ghost", call.path_parameter);
  room::Guest guest{.token = random_token(), .watching = true, .admin = true, .ghost = true};
  guest.profile.name = call.account->name;
  const SeatRequest seat{
      .guest = std::move(guest), .person = call.person(), .room = call.path_parameter};
  rooms.reserve(seat, [call, &cluster](const SeatOutcome& outcome) {
    call.answer(seat_response(outcome, cluster.node()));
  });
  return Deferred{};
}

void apply_action(room::Room& room, const std::string& token, ModerationAction action) {
  switch (action) {
    case ModerationAction::kFreeze:
    case ModerationAction::kUnfreeze:
      return room.freeze(token, action == ModerationAction::kFreeze);
    case ModerationAction::kKill:
      return room.kill(token, arena::Cause::kKilled);
    case ModerationAction::kClear:
      return room.kill(token, arena::Cause::kErased);
    case ModerationAction::kKick:
      break;  // a cluster message does this, because it also frees the player's other seats
  }
}

Reply act_on_member(Rooms& rooms, const Presence& presence, Cluster& cluster, Call& call) {
  const Fields body = call.body();
  const int choice = read_choice(body["action"], "action", kModerationActions);
  const std::string reason = read_reason(body);
  const std::vector<Participant> members = presence.members(call.path_parameter);
  const auto target = std::ranges::find(
      members, read_number(body["member"], "member", 0, UINT32_MAX), &Participant::member);
  if (target == members.end()) throw Refusal(404, "player_gone", "That player has left.");

  const auto action = static_cast<ModerationAction>(choice);
  const bool has_snake = ask_room(rooms, call, [&](HostedRoom& hosted) {
    const room::Seat* seat = hosted.room().seat_of(target->token);
    return seat != nullptr && seat->snake;
  });
  if (!has_snake && action != ModerationAction::kKick) {
    throw Refusal(409, "no_snake", "That player has no snake just now.");
  }
  // The audit entry comes first, so that nothing is done that could not be logged.
  audit(call, kModerationActions[choice], target->badge.name, reason);
  if (action == ModerationAction::kKick) {
    cluster.do_everywhere(KickedOut{target->person, reason});
  } else {
    rooms.edit(call.path_parameter, [token = target->token, action](room::Room& room) {
      apply_action(room, token, action);
    });
  }
  return empty_response();
}

}  // namespace

RouteList admin_room_routes(Rooms& rooms, const Presence& presence, Cluster& cluster,
                            const RoomLookup& room_lookup) {
  const auto room_node = [&room_lookup](const Call& call) {
    return room_lookup.node_of(call.path_parameter);
  };
  return for_admins({
      {"GET", "/api/admin/rooms", Scope::kRooms, bind_parts(list_all_rooms, room_lookup)},
      {"GET", "/api/admin/rooms/{room}", Scope::kRooms, bind_parts(list_members, rooms, presence),
       room_node},
      {"POST", "/api/admin/rooms/{room}/ghost", kNoTokens,
       bind_parts(enter_as_ghost, rooms, cluster), room_node},
      {"POST", "/api/admin/rooms/{room}/actions", Scope::kRooms,
       bind_parts(act_on_member, rooms, presence, cluster), room_node},
  });
}

}  // namespace coil::server
