#include "server/api/play_api.hpp"

#include <boost/json/value.hpp>
#include <fmt/core.h>

#include "server/api/bodies.hpp"
#include "server/api/guest_cookie.hpp"
#include "server/secrets.hpp"
#include "server/text.hpp"

namespace coil::server {
namespace {

// A page whose link is down tries again twice a second.
constexpr int kSocketsPerJoin = 4;

Response seat_response(const SeatOutcome& outcome) {
  if (const Denial* denial = std::get_if<Denial>(&outcome)) return denial_response(*denial);
  const auto& seat = std::get<Reservation>(outcome);
  return json_response(200, {{"socket", "ws/" + seat.room},
                             {"token", seat.token},
                             {"room", seat.room},
                             {"name", seat.name}});
}

}  // namespace

PlayApi::PlayApi(const Settings& settings, Rooms& rooms, CodeLookup& codes, Quota& players)
    : settings_(settings),
      rooms_(rooms),
      codes_(codes),
      players_(players),
      joins_(settings.limits.joins_per_minute),
      sockets_(kSocketsPerJoin * settings.limits.joins_per_minute) {}

void PlayApi::join(const Request& request, const Caller& caller, const Respond& respond) {
  if (!joins_.allow(caller.address, Clock::now())) {
    return respond(over_limit_.refuse(caller, "limits.joins_per_minute"));
  }
  Quota::Ticket ticket = players_.take(caller.address);
  if (!ticket) {
    return respond(over_limit_.refuse(caller, "limits.players_per_address"));
  }
  auto body = read_seat_request(request.body);
  if (const auto* refusal = std::get_if<Response>(&body)) return respond(*refusal);
  auto& seat = std::get<SeatRequest>(body);
  if (!seat.room.empty()) {
    const auto found = codes_.find(seat.room, caller);
    if (const auto* refusal = std::get_if<Response>(&found)) return respond(*refusal);
    seat.room = std::get<RoomSummary>(found).code;
  }

  const GuestCookie cookie = guest_cookie(request, caller, settings_.public_url);
  seat.guest.identity = cookie.identity;
  seat.guest.token = random_token();
  seat.ticket = std::make_shared<Quota::Ticket>(std::move(ticket));
  log_debug(fmt::format("{} asks for a seat as {}", caller.address.text(),
                        in_quotes(seat.guest.profile.name)));
  rooms_.reserve(std::move(seat), [cookie, respond](const SeatOutcome& outcome) {
    Response response = seat_response(outcome);
    if (cookie.set_cookie) response.headers.emplace_back("Set-Cookie", *cookie.set_cookie);
    respond(std::move(response));
  });
}

Response PlayApi::open_socket(std::string_view room, const Request& request, const Caller& caller) {
  if (rooms_.stopping()) return denial_response(Denial::kStopping);
  if (!request.wants_web_socket) {
    return error_response(400, "bad_request", "This address is for WebSockets.");
  }
  if (!sockets_.allow(caller.address, Clock::now())) {
    return over_limit_.refuse(caller, "limits.joins_per_minute");
  }
  return {.take_web_socket = [this, name = std::string(room)](Connection connection) {
    rooms_.admit(name, {std::move(connection.socket), std::move(connection.ticket)});
  }};
}

}  // namespace coil::server
