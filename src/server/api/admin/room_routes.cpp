// Admins in rooms: entering unseen, seeing who is there, and acting on a player.
#include <algorithm>

#include "server/api/admin/admin_requests.hpp"
#include "server/api/refusals.hpp"
#include "server/api/response_json.hpp"
#include "server/api/room_lookup.hpp"
#include "server/api/routes.hpp"
#include "server/base/secrets.hpp"
#include "server/cluster/messages.hpp"
#include "server/node/services.hpp"

namespace coil::server {
namespace {

enum class Deed : std::uint8_t { kKick, kFreeze, kUnfreeze, kKill, kClear };
constexpr auto kDeeds =
    std::to_array<std::string_view>({"kick", "freeze", "unfreeze", "kill", "clear"});

// Waits for the room's thread, which is never busy for longer than a tick.
auto ask_room(const Call& call, auto question) {
  auto answer = call.services.rooms.ask(call.subject, std::move(question));
  if (!answer.valid()) throw refusal_of(Denial::kNoSuchRoom);
  return answer.get();
}

Reply list_all_rooms(Call& call) {
  boost::json::array rows;
  for (const RoomSummary& room : all_rooms(call.services)) {
    rows.push_back({{"room", room.code},
                    {"node", room.node},
                    {"private", room.is_private},
                    {"people", room.players},
                    {"seats", room.seats}});
  }
  return json_response(200, {{"rows", std::move(rows)}});
}

struct Sighting {
  protocol::SnakeKey key;
  engine::Point head;
  std::int32_t mass;
  bool frozen;
};

struct MemberState {
  bool watching = false;
  std::optional<Sighting> snake;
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
    state.snake = {seat.snake.index, world.bodies[seat.snake].head(), snake.mass, snake.frozen};
  }
  return states;
}

Reply list_members(Call& call) {
  auto states = ask_room(call, member_states);
  boost::json::array rows;
  for (const Participant& participant : call.services.presence.members(call.subject)) {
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

Reply enter_unseen(Call& call) {
  if (!call.services.rooms.find(call.subject)) throw refusal_of(Denial::kNoSuchRoom);
  audit(call, "ghost", call.subject);
  room::Guest guest{.token = random_token(), .watching = true, .admin = true, .ghost = true};
  guest.profile.name = call.account->name;
  const SeatRequest seat{.guest = std::move(guest), .person = call.person(), .room = call.subject};
  call.services.rooms.reserve(seat, [call](const SeatOutcome& outcome) {
    call.answer(seat_response(outcome, call.services.cluster.node()));
  });
  return Later{};
}

void carry_out(room::Room& room, const std::string& token, Deed deed) {
  switch (deed) {
    case Deed::kFreeze:
    case Deed::kUnfreeze:
      return room.freeze(token, deed == Deed::kFreeze);
    case Deed::kKill:
      return room.kill(token, arena::Cause::kKilled);
    case Deed::kClear:
      return room.kill(token, arena::Cause::kErased);
    case Deed::kKick:
      break;  // not the room's business alone, since it reaches the player's other seats
  }
}

Reply act_on_member(Call& call) {
  const Fields body = call.body();
  const int choice = read_choice(body["action"], "action", kDeeds);
  const std::string reason = read_reason(body);
  const std::vector<Participant> members = call.services.presence.members(call.subject);
  const auto target = std::ranges::find(
      members, read_number(body["member"], "member", 0, UINT32_MAX), &Participant::member);
  if (target == members.end()) throw Refusal(404, "player_gone", "That player has left.");

  const auto deed = static_cast<Deed>(choice);
  const bool has_snake = ask_room(call, [&](HostedRoom& hosted) {
    const room::Seat* seat = hosted.room().seat_of(target->token);
    return seat != nullptr && seat->snake;
  });
  if (!has_snake && deed != Deed::kKick) {
    throw Refusal(409, "no_snake", "That player has no snake just now.");
  }
  // First, so that nothing is done that could not be logged.
  audit(call, kDeeds[choice], target->badge.name, reason);
  if (deed == Deed::kKick) {
    call.services.cluster.do_everywhere(KickedOut{target->person, reason});
  } else {
    call.services.rooms.edit(call.subject, [token = target->token, deed](room::Room& room) {
      carry_out(room, token, deed);
    });
  }
  return done();
}

}  // namespace

RouteList admin_room_routes() {
  RouteList routes = for_admins({
      {"GET", "/api/admin/rooms/{room}", list_members},
      {"POST", "/api/admin/rooms/{room}/ghost", enter_unseen},
      {"POST", "/api/admin/rooms/{room}/actions", act_on_member},
  });
  for (Route& route : routes) {
    route.node = node_of_room_in_path;
  }
  routes.push_back({"GET", "/api/admin/rooms", Access::kAdmin, list_all_rooms});
  return routes;
}

}  // namespace coil::server
