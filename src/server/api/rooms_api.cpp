#include "server/api/rooms_api.hpp"

#include <boost/json/value.hpp>

#include "server/api/bodies.hpp"
#include "server/api/invite.hpp"

namespace coil::server {
namespace {

boost::json::object summary_json(const RoomSummary& room) {
  return {{"room", room.code}, {"people", room.players}, {"seats", room.seats}};
}

boost::json::value text_or_null(const std::optional<std::string>& text) {
  return text ? boost::json::value(*text) : boost::json::value();
}

}  // namespace

RoomsApi::RoomsApi(const Settings& settings, Rooms& rooms, CodeLookup& codes)
    : settings_(settings),
      rooms_(rooms),
      codes_(codes),
      creations_(settings.limits.new_rooms_per_minute) {}

Response RoomsApi::list() const {
  boost::json::array rooms;
  for (const RoomSummary& room : rooms_.public_rooms()) {
    rooms.push_back(summary_json(room));
  }
  return json_response(200, {{"rooms", std::move(rooms)}});
}

Response RoomsApi::describe(std::string_view code, const Request& request, const Caller& caller) {
  const auto found = codes_.find(code, caller);
  if (const auto* refusal = std::get_if<Response>(&found)) return *refusal;
  const auto& room = std::get<RoomSummary>(found);
  boost::json::object description = summary_json(room);
  description["private"] = room.is_private;
  description["link"] = text_or_null(invite_link(room.code, caller, settings_, request.port));
  return json_response(200, description);
}

Response RoomsApi::create(const Request& request, const Caller& caller) {
  const auto plan = read_room_plan(request.body);
  if (const auto* refusal = std::get_if<Response>(&plan)) return *refusal;
  if (!creations_.allow(caller.address, Clock::now())) {
    return over_limit_.refuse(caller, "limits.new_rooms_per_minute");
  }
  const auto opened = rooms_.open_private(std::get<RoomPlan>(plan), caller.address);
  if (const Denial* denial = std::get_if<Denial>(&opened)) return denial_response(*denial);
  const auto& room = std::get<NewRoom>(opened);
  return json_response(
      200, {{"room", room.code},
            {"owner_key", room.owner_key},
            {"link", text_or_null(invite_link(room.code, caller, settings_, request.port))}});
}

}  // namespace coil::server
