// Listing and creating rooms, and the two requests that put a player in one: for a seat, and for
// its socket.
#include <fmt/core.h>

#include "protocol/api_constants.hpp"
#include "server/accounts/skin_json.hpp"
#include "server/api/access_checks.hpp"
#include "server/api/invite.hpp"
#include "server/api/refusals.hpp"
#include "server/api/response_json.hpp"
#include "server/api/room_lookup.hpp"
#include "server/api/routes.hpp"
#include "server/base/secrets.hpp"
#include "server/base/text.hpp"
#include "server/cluster/messages.hpp"
#include "server/cluster/relay.hpp"
#include "server/node/services.hpp"
#include "server/words/generated_names.hpp"
#include "server/words/names.hpp"

namespace coil::server {
namespace {

// A page whose link is down tries again twice a second.
constexpr int kSocketsPerJoin = 4;
constexpr int kReturnsPerMinute = 30;
using protocol::kMaxPrivateBots;
using protocol::kMaxPrivateSeats;
using protocol::kMinPrivateSeats;
static_assert(kMaxPrivateSeats + Rooms::kPrivateWatchingSeats + room::kOwnersExtraSeats <=
              protocol::kMaxPartyMembers);

boost::json::object summary_json(const RoomSummary& room) {
  return {{"room", room.code}, {"people", room.players}, {"seats", room.seats}};
}

boost::json::value link_json(const Call& call, std::string_view room) {
  const auto link = invite_link(room, call.caller, call.settings, call.request.port);
  return link ? boost::json::value(*link) : boost::json::value();
}

// An account always plays under its own name, and nobody else does.
room::Guest identify_guest(const Call& call, const Fields& body) {
  room::Guest guest;  // g++ 12 warns wrongly of a designated initialiser here
  guest.token = random_token();
  guest.identity = call.browser;
  if (const std::optional<Account>& account = call.account) {
    guest.profile = {.name = account->name, .skin = stored_skin(account->skin), .account = true};
    guest.account = account->id;
    guest.admin = account->admin;
    guest.tally = record_of(*call.sql, account->id, kAllTime).tally();
  } else {
    guest.profile = {guest_name(body.text("name")), match::random_skin(random_number())};
    if (!call.settings.access.own_names && !is_generated_name(guest.profile.name)) {
      guest.profile.name = free_generated_name(*call.sql);
    }
    check_words(call, guest.profile.name);
    if (lookalike_of(*call.sql, guest.profile.name) != 0) {
      throw Refusal(409, "name_reserved", "That name, or one like it, belongs to an account.");
    }
  }
  if (body.has("skin")) guest.profile.skin = read_skin(body["skin"]);
  guest.watching = body.flag("watch");
  return guest;
}

Reply list_rooms(Call& call) {
  boost::json::array rooms;
  for (const RoomSummary& room : all_rooms(call.services)) {
    if (!room.is_private) rooms.push_back(summary_json(room));
  }
  return json_response(200, {{"rooms", std::move(rooms)}});
}

// On this node.
bool has_public_seat(const Call& call) {
  return !call.services.rooms.public_room_of(call.person()).empty();
}

std::string node_for_new_room(const Call& call) {
  const Cluster& cluster = call.services.cluster;
  if (call.services.rooms.has_space_for_private()) return cluster.node();
  const std::vector<std::string> targets = cluster.directory.migration_targets();
  return targets.empty() ? cluster.node() : targets.front();
}

// The directory lags behind a crowd, so a node may be sent more than it has seats for. Opening a
// room for them would draw the next crowd here too, while other nodes stood empty.
bool pass_on_for_want_of_seats(const Call& call) {
  Cluster& cluster = call.services.cluster;
  if (cluster.node().empty() || call.request.hops > 2 || !call.body().text("room").empty() ||
      has_public_seat(call)) {
    return false;
  }
  const NodeEntry own = cluster.own_entry();
  const std::string node =
      own.has_seat() && !own.draining ? own.name : cluster.directory.place_player(own);
  if (node == own.name) return false;
  // Or they might send the player back.
  cluster.do_elsewhere(NodeUpdated{own});
  relay(cluster, node, call.request,
        [respond = call.respond](const std::optional<Response>& answer) {
          respond(answer.value_or(refusal_response(refusal_of(Denial::kBusy))));
        });
  return true;
}

class RoomDesk {
 public:
  explicit RoomDesk(const Limits& limits)
      : joins_(limits.joins_per_minute),
        sockets_(kSocketsPerJoin * limits.joins_per_minute),
        creations_(limits.new_rooms_per_minute) {}

  // One who has tried too many codes is refused here, where that is known.
  static std::string node_for_seat(const Call& call) {
    Cluster& cluster = call.services.cluster;
    const std::string code = lower_case(trimmed(call.body().text("room")));
    if (code.empty()) {
      return has_public_seat(call) ? cluster.node()
                                   : cluster.directory.place_player(cluster.own_entry());
    }
    const bool may_try =
        call.services.wrong_room_codes.would_allow(call.caller.address, Clock::now());
    return may_try ? node_of_room(call, code) : cluster.node();
  }

  Reply join(Call& call) {
    spend_unless_returning(joins_, call);
    return Next{Next::Lane::kJoining, std::bind_front(&RoomDesk::reserve, this)};
  }

  Reply open_socket(Call& call) {
    Rooms& rooms = call.services.rooms;
    if (rooms.stopping()) throw refusal_of(Denial::kStopping);
    if (!call.request.wants_web_socket) throw bad_request("This address is for WebSockets.");
    spend_unless_returning(sockets_, call);
    return Response{.take_web_socket = [&rooms, code = call.subject](Connection connection) {
      rooms.admit(code, {std::move(connection.socket), std::move(connection.ticket)});
    }};
  }

  Reply describe(Call& call) {
    const RoomSummary room = find(call, call.subject);
    boost::json::object description = summary_json(room);
    description["private"] = room.is_private;
    description["socket"] = room.socket();
    description["link"] = link_json(call, room.code);
    return json_response(200, description);
  }

  Reply create(Call& call) {
    check_may_play(call);
    const Fields body = call.body();
    RoomPlan plan;
    plan.seats = body.number("seats", kMinPrivateSeats, kMaxPrivateSeats, plan.seats);
    plan.bots = body.number("bots", 0, kMaxPrivateBots, plan.bots);
    plan.bot_mix = body.choice("level", kBotLevels, plan.bot_mix);
    spend(creations_, call, "limits.new_rooms_per_minute");
    const auto opened = call.services.rooms.open_private(plan, call.caller.address);
    if (const Denial* denial = std::get_if<Denial>(&opened)) throw refusal_of(*denial);
    const auto& room = std::get<NewRoom>(opened);
    call.services.cluster.do_elsewhere(NodeUpdated{call.services.cluster.own_entry()});
    return json_response(
        200,
        {{"room", room.code}, {"owner_key", room.owner_key}, {"link", link_json(call, room.code)}});
  }

 private:
  Reply reserve(Call& call) {
    if (pass_on_for_want_of_seats(call)) return Later{};
    check_may_play(call);
    const Fields body = call.body();
    SeatRequest seat{.guest = identify_guest(call, body),
                     .person = call.person(),
                     .room = body.text("room"),
                     .owner_key = body.text("owner_key"),
                     .players = &call.services.players};
    if (!seat.room.empty()) seat.room = find(call, seat.room).code;
    log_debug(fmt::format("{} asks for a seat as {}", call.caller.address.text(),
                          in_quotes(seat.guest.profile.name)));
    call.keep_browser();
    call.services.rooms.reserve(seat, [call](const SeatOutcome& outcome) {
      const Denial* denial = std::get_if<Denial>(&outcome);
      if (denial != nullptr && *denial == Denial::kAddressFull) {
        warn_of_limit(call, "limits.players_per_address");
      }
      call.answer(seat_response(outcome, call.services.cluster.node()));
    });
    return Later{};
  }

  // A browser that holds a seat has an allowance of its own, which its neighbours cannot use up.
  void spend_unless_returning(RateLimit& limit, const Call& call) {
    const bool seated = !call.services.presence.seats_of({.browser = call.browser}).empty();
    if (seated && returns_.allow(call.browser, Clock::now())) return;
    spend(limit, call, "limits.joins_per_minute");
  }

  // Keeps a caller from trying one code after another.
  RoomSummary find(const Call& call, std::string_view typed) {
    const Clock::time_point now = Clock::now();
    const std::string code = lower_case(trimmed(typed));
    // A right code is refused as well, or the refusal would tell a guesser all that they asked.
    if (!call.services.wrong_room_codes.would_allow(call.caller.address, now) &&
        !call.services.presence.has_seat_in(code, call.person())) {
      refuse_over_limit(call, "limits.wrong_codes_per_minute");
    }
    if (const auto room = find_room(call.services, code)) return *room;
    if (!call.services.cluster.sees_all()) throw refusal_of(Denial::kBusy);
    // A whole class that asks after the one room that it has lost has made one guess.
    if (guesses_.allow(digest(call.caller.address.subscriber().text() + ' ' + code), now)) {
      count_wrong_code(call, false);
    }
    throw refusal_of(Denial::kNoSuchRoom);
  }

  RateLimit joins_;
  RateLimit sockets_;
  RateLimit returns_{kReturnsPerMinute};
  RateLimit creations_;
  RateLimit guesses_{1};
};

}  // namespace

RouteList room_routes(const Settings& settings) {
  const auto desk = std::make_shared<RoomDesk>(settings.limits);
  return {
      {"POST", "/api/join", Access::kOpen, admitted(std::bind_front(&RoomDesk::join, desk)),
       RoomDesk::node_for_seat},
      {"GET", "/ws/{room}", Access::kOpen, std::bind_front(&RoomDesk::open_socket, desk)},
      {"GET", "/api/rooms", Access::kOpen, admitted(list_rooms)},
      {"POST", "/api/rooms", Access::kAnyone, admitted(std::bind_front(&RoomDesk::create, desk)),
       node_for_new_room},
      {"GET", "/api/rooms/{room}", Access::kOpen,
       admitted(std::bind_front(&RoomDesk::describe, desk))},
  };
}

}  // namespace coil::server
