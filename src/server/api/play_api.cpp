#include "server/api/play_api.hpp"

#include <boost/json/parse.hpp>
#include <fmt/core.h>

#include "server/api/guest_cookie.hpp"
#include "server/api/names.hpp"
#include "server/secrets.hpp"
#include "server/text.hpp"

namespace coil::server {
namespace {

// A page whose link is down tries again twice a second.
constexpr int kSocketsPerJoin = 4;

// Nothing when the body is not a JSON object whose name, if it has one, is a string.
std::optional<std::string> typed_name(const std::string& body) {
  boost::json::error_code error;
  const boost::json::value json = boost::json::parse(body, error);
  if (error || !json.is_object()) return std::nullopt;
  const boost::json::value* name = json.get_object().if_contains("name");
  if (name == nullptr || name->is_null()) return "";
  if (!name->is_string()) return std::nullopt;
  return std::string(name->get_string());
}

Response name_refusal(NameError error) {
  if (error == NameError::kTooLong) {
    return error_response(
        400, "name_too_long",
        fmt::format("A name may have at most {} characters.", kMaxNameCodePoints));
  }
  return error_response(400, "name_invalid",
                        "A name may not hold control characters or direction overrides.");
}

Response seat_response(const SeatRequest& seat, SeatOutcome outcome, std::string_view room) {
  switch (outcome) {
    case SeatOutcome::kReserved:
      break;
    case SeatOutcome::kFull:
      return error_response(503, "server_full", "Every seat on this server is taken.");
    case SeatOutcome::kBusy:
      return error_response(503, "server_busy", "The server is too busy to take more players.");
    case SeatOutcome::kStopping:
      return stopping_response();
  }
  return json_response(200, {{"socket", fmt::format("ws/{}", room)},
                             {"token", seat.token},
                             {"room", room},
                             {"name", seat.profile.name}});
}

}  // namespace

Response stopping_response() {
  return error_response(503, "stopping", "The server is stopping.");
}

PlayApi::PlayApi(const Settings& settings, Rooms& rooms, Quota& players)
    : settings_(settings),
      rooms_(rooms),
      players_(players),
      joins_(settings.limits.joins_per_minute),
      sockets_(kSocketsPerJoin * settings.limits.joins_per_minute) {}

void PlayApi::join(const Request& request, const Caller& caller, const Respond& respond) {
  if (!joins_.allow(caller.address, Clock::now())) {
    return respond(refuse_over_limit(caller, "limits.joins_per_minute"));
  }
  const auto ticket = std::make_shared<Quota::Ticket>(players_.take(caller.address));
  if (!*ticket) {
    return respond(refuse_over_limit(caller, "limits.players_per_address"));
  }
  const std::optional<std::string> typed = typed_name(request.body);
  if (!typed) {
    return respond(
        error_response(400, "bad_request", R"(The body must be JSON such as {"name": "Ada"}.)"));
  }
  const std::variant<std::string, NameError> name = clean_name(*typed);
  if (const auto* error = std::get_if<NameError>(&name)) return respond(name_refusal(*error));

  const SeatRequest seat{.token = random_token(),
                         .profile = {.name = std::get<std::string>(name),
                                     .hue = static_cast<std::uint8_t>(random_number()),
                                     .bot = false},
                         .ticket = ticket};
  log_debug(
      fmt::format("{} asks for a seat as {}", caller.address.text(), in_quotes(seat.profile.name)));
  const auto cookie = new_guest_cookie(request, caller, settings_.public_url);
  rooms_.reserve(seat, [seat, cookie, respond](SeatOutcome outcome, std::string_view room) {
    Response response = seat_response(seat, outcome, room);
    if (cookie) response.headers.emplace_back("Set-Cookie", *cookie);
    respond(std::move(response));
  });
}

Response PlayApi::open_socket(std::string_view room, const Request& request, const Caller& caller) {
  if (rooms_.stopping()) return stopping_response();
  if (!request.wants_web_socket) {
    return error_response(400, "bad_request", "This address is for WebSockets.");
  }
  if (!sockets_.allow(caller.address, Clock::now()))
    return refuse_over_limit(caller, "limits.joins_per_minute");
  return {.take_web_socket = [this, name = std::string(room)](Connection connection) {
    rooms_.admit(name, {std::move(connection.socket), std::move(connection.ticket)});
  }};
}

Response PlayApi::refuse_over_limit(const Caller& caller, std::string_view setting) {
  limit_warning_.log(fmt::format("{} has reached {}. If it is a proxy, add it to trusted_proxies.",
                                 caller.address.text(), setting));
  Response response =
      error_response(429, "too_many_requests", "Too many players or requests from your address.");
  response.headers.emplace_back("Retry-After", "10");
  return response;
}

}  // namespace coil::server
