// Listing and creating rooms, and the two requests that put a player in one: for a seat, and for
// its socket.
#include <fmt/core.h>

#include "protocol/api_constants.hpp"
#include "server/api/access_checks.hpp"
#include "server/api/caller_profile.hpp"
#include "server/api/join_code_gate.hpp"
#include "server/api/node_selection.hpp"
#include "server/api/refusals.hpp"
#include "server/api/response_json.hpp"
#include "server/api/room_finder.hpp"
#include "server/api/room_plan_json.hpp"
#include "server/api/routes.hpp"
#include "server/base/secrets.hpp"
#include "server/base/text.hpp"
#include "server/cluster/messages.hpp"
#include "server/node/room_lookup.hpp"
#include "server/rooms/bot_link.hpp"

namespace coil::server {
namespace {

// A page whose link is down tries again twice a second.
constexpr int kSocketsPerJoin = 4;
constexpr int kReturnsPerMinute = 30;
room::Guest identify_guest(const Call& call, const Fields& body, match::ModeIndex mode) {
  room::Guest guest;  // g++ 12 warns wrongly of a designated initialiser here
  guest.profile = caller_profile(call, body);
  guest.token = random_token();
  guest.identity = call.browser;
  if (const std::optional<Account>& account = call.account) {
    guest.account = account->id;
    guest.admin = account->admin;
    guest.tally =
        record_of(*call.sql, account->id, in_mode(kAllTime, match::kModeKeys[mode])).tally();
  }
  guest.watching = body.flag("watch");
  return guest;
}

// A bot is a guest with no rights, and is never the same player as the browser whose cookie it has.
void declare_bot(const Call& call, const std::optional<FoundRoom>& room, SeatRequest& seat) {
  if (call.account || seat.guest.watching || !seat.owner_key.empty()) {
    throw bad_request("A bot cannot have an account or an owner_key, or watch.");
  }
  if (!(room && room->is_private) && !call.settings.access.public_bots) {
    throw Refusal(403, "bots_not_allowed", "This server's public rooms take no bots.");
  }
  seat.guest.profile.bot = true;
  seat.guest.identity += " bot";
}

bool asks_for_json(const Request& request) {
  const std::string_view offer = request.header("sec-websocket-protocol");
  if (offer.empty()) return false;
  if (std::ranges::count(split(offer, ","), kBotProtocol) > 0) return true;
  throw bad_request(fmt::format("The only subprotocol of this server is {}.", kBotProtocol));
}

// It does not play, so it needs no account.
room::Guest projector_guest(const Call& call) {
  check_not_banned(call);
  room::Guest guest;
  guest.token = random_token();
  guest.identity = call.browser;
  guest.watching = guest.ghost = guest.projector = true;
  return guest;
}

Reply list_rooms(const RoomLookup& room_lookup, Call& /*call*/) {
  boost::json::array rooms;
  for (const RoomSummary& room : room_lookup.list()) {
    if (room.is_private) continue;
    rooms.push_back({{"room", room.code},
                     {"people", room.players},
                     {"seats", room.seats},
                     {"mode", room.plan.mode}});
  }
  return json_response(200, {{"rooms", std::move(rooms)}});
}

Reply list_own_events(const RoomLookup& room_lookup, Call& call) {
  boost::json::array events;
  for (const RoomSummary& room : room_lookup.list()) {
    if (room.plan.owner_account == call.account->id) events.push_back(room_json(call, room));
  }
  return json_response(200, {{"events", std::move(events)}});
}

class RoomRoutes {
 public:
  RoomRoutes(const Limits& limits, const RoomRouteParts& parts)
      : parts_(parts),
        joins_(limits.joins_per_minute),
        sockets_(kSocketsPerJoin * limits.joins_per_minute),
        creations_(limits.new_rooms_per_minute) {}

  Reply join(Call& call) {
    enforce_join_limit(joins_, call);
    return NextStep{NextStep::Pool::kJoining, std::bind_front(&RoomRoutes::reserve, this)};
  }

  Reply open_socket(Call& call) {
    if (parts_.rooms.stopping()) throw refusal_of(Denial::kStopping);
    if (!call.request.wants_web_socket) throw bad_request("This address is for WebSockets.");
    enforce_join_limit(sockets_, call);
    const bool json = asks_for_json(call.request);
    const auto admit = [&rooms = parts_.rooms, code = call.path_parameter, json](Connection taken) {
      rooms.admit(code, {std::move(taken.socket), std::move(taken.ticket), json});
    };
    return Response{.take_web_socket = admit, .subprotocol = json ? kBotProtocol : ""};
  }

  Reply describe(Call& call) {
    const FoundRoom room =
        parts_.finder.find(call, call.path_parameter, call.request.header(kHostKeyHeader));
    boost::json::object description = room_json(call, room);
    description["socket"] = room.socket();
    description["server_run"] = server_run();
    return json_response(200, description);
  }

  Reply create(Call& call) {
    check_may_play(call);
    const RoomPlan plan = read_new_plan(call);
    enforce_limit(creations_, call, "limits.new_rooms_per_minute");
    const auto opened = parts_.rooms.open_private(plan, call.caller.address);
    if (const Denial* denial = std::get_if<Denial>(&opened)) throw refusal_of(*denial);
    const auto& room = std::get<NewRoom>(opened);
    // An invite link must survive a crash from the moment that it is known.
    parts_.publish_rooms();
    boost::json::object answer =
        room_json(call, {.code = room.code, .is_private = true, .seats = plan.seats, .plan = plan});
    answer["owner_key"] = room.owner_key;
    add_link(call, "projector", projector_key_of(room.owner_key), answer);
    add_link(call, "results", results_key_of(room.owner_key), answer);
    return json_response(200, answer);
  }

 private:
  Reply reserve(Call& call) {
    if (relay_if_full(parts_.rooms, parts_.cluster, call)) return Deferred{};
    const Fields body = call.body();
    SeatRequest seat;  // g++ 12 warns wrongly of a designated initialiser here
    seat.person = call.person();
    seat.owner_key = body.text("owner_key");
    seat.players = &parts_.players;
    std::optional<FoundRoom> room;
    if (!body.text("room").empty())
      room = parts_.finder.find(call, body.text("room"), seat.owner_key);
    if (room) seat.room = room->code;
    seat.mode = room ? room->plan.mode_index() : public_mode_of(call);
    seat.guest = room && room->by_projector_key ? projector_guest(call)
                                                : identify_guest(call, body, seat.mode);
    if (body.flag("bot")) declare_bot(call, room, seat);
    log_debug(fmt::format("{} asks for a seat as {}", call.caller.address.text(),
                          in_quotes(seat.guest.profile.name)));
    call.set_browser_cookie();
    parts_.rooms.reserve(
        seat, [this, call, code = room ? room->invite_code() : ""](const SeatOutcome& outcome) {
          const Denial* denial = std::get_if<Denial>(&outcome);
          if (denial != nullptr && *denial == Denial::kAddressFull) {
            warn_of_limit(call, "limits.players_per_address");
          }
          call.answer(seat_response(outcome, parts_.cluster.node(), code));
        });
    return Deferred{};
  }

  // A browser that holds a seat has an allowance of its own, which its neighbours cannot use up.
  void enforce_join_limit(RateLimit& limit, const Call& call) {
    const bool seated = parts_.presence.browser_has_seat(call.browser);
    if (seated && returns_.allow(call.browser, Clock::now())) return;
    enforce_limit(limit, call, "limits.joins_per_minute");
  }

  const RoomRouteParts parts_;
  RateLimit joins_;
  RateLimit sockets_;
  RateLimit returns_{kReturnsPerMinute};
  RateLimit creations_;
};

}  // namespace

RouteList room_routes(const JoinCodeGate& gate, const Limits& limits, const RoomRouteParts& parts) {
  const auto routes = std::make_shared<RoomRoutes>(limits, parts);
  return {
      {"POST", "/api/join", Access::kOpen, gate.guard(std::bind_front(&RoomRoutes::join, routes)),
       bind_parts(node_for_seat, parts.rooms, parts.cluster, parts.room_lookup,
                  parts.shared_limits)},
      {"GET", "/ws/{room}", Access::kOpen, std::bind_front(&RoomRoutes::open_socket, routes)},
      {"GET", "/api/rooms", Access::kOpen, gate.guard(bind_parts(list_rooms, parts.room_lookup))},
      with_scope(Scope::kRooms, {"GET", "/api/me/events", Access::kAccount,
                                 gate.guard(bind_parts(list_own_events, parts.room_lookup))}),
      with_scope(Scope::kRooms, {"POST", "/api/rooms", Access::kAnyone,
                                 gate.guard(std::bind_front(&RoomRoutes::create, routes)),
                                 bind_parts(node_for_new_room, parts.rooms, parts.cluster)}),
      with_scope(Scope::kRooms, {"GET", "/api/rooms/{room}", Access::kOpen,
                                 gate.guard(std::bind_front(&RoomRoutes::describe, routes)),
                                 std::bind_front(&RoomFinder::node_for_lookup, &parts.finder)}),
  };
}

}  // namespace coil::server
