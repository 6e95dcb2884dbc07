#include "server/api/room_finder.hpp"

#include <algorithm>

#include "server/api/refusals.hpp"
#include "server/base/secrets.hpp"
#include "server/base/text.hpp"

namespace coil::server {
namespace {

std::string as_code(std::string_view typed) {
  return lower_case(trimmed(typed));
}

bool is_former_code(const RoomSummary& room, std::string_view name) {
  return name == room.code && name != room.invite_code();
}

}  // namespace

FoundRoom RoomFinder::find(const Call& call, std::string_view typed, std::string_view key) {
  const std::string name = as_code(typed);
  const std::optional<RoomSummary> room = room_lookup_.find(name);
  const bool may_try = limits_.allows_code(SharedLimits::Code::kRoom, call.caller.address);
  const bool is_public_name = room && !is_former_code(*room, name);
  if (room && ((may_try && is_public_name) || is_insider(call, *room, key))) {
    return {*room, name == room->projector_key};
  }
  // Someone who waits for approval may come back to their seat, but is not told the new code.
  if (room && presence_.has_seat_in(room->code, call.person())) {
    FoundRoom found{*room};
    if (!is_public_name) found.plan.new_code.clear();
    return found;
  }
  // A right code is refused as well, or the refusal would tell a guesser all that they asked.
  if (!may_try) refuse_over_limit(call, "limits.wrong_codes_per_minute");
  // A room that has just moved has taken its seats along.
  if (!cluster_.is_connected() || (room && room->node != cluster_.node())) {
    throw refusal_of(Denial::kBusy);
  }
  // Many players at one address who ask for the same closed room count as one guess.
  if (guesses_.allow(digest(call.caller.address.subscriber().text() + ' ' + name), Clock::now())) {
    limits_.count_wrong_code(SharedLimits::Code::kRoom, call.caller.address);
  }
  throw refusal_of(Denial::kNoSuchRoom);
}

bool RoomFinder::is_insider(const Call& call, const RoomSummary& room, std::string_view key) const {
  const Person person = call.person();
  const auto is_member = [&](const Participant& seat) {
    return seat.room == room.code && !seat.pending;
  };
  const auto has_key = [&](const Participant& seat) {
    return !seat.pending && matches_secret(key, seat.token);
  };
  return person.admin || (person.account != 0 && person.account == room.plan.owner_account) ||
         std::ranges::any_of(presence_.seats_of(person), is_member) ||
         rooms_.is_owner_key(room.code, key) ||
         (!key.empty() && std::ranges::any_of(presence_.members(room.code), has_key));
}

std::string RoomFinder::node_for_lookup(const Call& call) const {
  const std::string name = as_code(call.path_parameter);
  const std::optional<RoomSummary> room = room_lookup_.find(name);
  return room && is_former_code(*room, name) ? room->node : cluster_.node();
}

std::string RoomFinder::node_of_room(const Call& call) const {
  return room_lookup_.node_of(as_code(call.path_parameter));
}

}  // namespace coil::server
