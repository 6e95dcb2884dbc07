#include "server/api/node_selection.hpp"

#include "server/api/refusals.hpp"
#include "server/base/text.hpp"
#include "server/cluster/messages.hpp"
#include "server/cluster/relay.hpp"

namespace coil::server {
namespace {

bool has_public_seat(const Rooms& rooms, const Call& call) {
  return !rooms.public_room_of(call.person(), public_mode_of(call)).empty();
}

}  // namespace

match::ModeIndex public_mode_of(const Call& call) {
  const std::vector<match::ModeIndex>& offered = call.settings.public_rooms.offered.modes;
  const match::ModeIndex mode = call.body().choice("mode", match::kModeKeys, offered.front());
  if (std::ranges::count(offered, mode) > 0) return mode;
  throw Refusal(403, "mode_not_offered", "This server has no public rooms of that mode.");
}

std::string node_for_seat(const Rooms& rooms, Cluster& cluster, const RoomLookup& room_lookup,
                          const SharedLimits& limits, const Call& call) {
  const std::string code = lower_case(trimmed(call.body().text("room")));
  if (code.empty()) {
    return has_public_seat(rooms, call)
               ? cluster.node()
               : cluster.directory.place_player(cluster.own_entry(), public_mode_of(call));
  }
  // A caller who has tried too many codes is refused on this node, which knows that already.
  const bool may_try = limits.allows_code(SharedLimits::Code::kRoom, call.caller.address);
  return may_try ? room_lookup.node_of(code) : cluster.node();
}

std::string node_for_new_room(Rooms& rooms, const Cluster& cluster, const Call& /*call*/) {
  if (rooms.has_space_for_private()) return cluster.node();
  const std::vector<std::string> targets = cluster.directory.migration_targets();
  return targets.empty() ? cluster.node() : targets.front();
}

// The directory lags behind a crowd, so a node may be sent more than it has seats for. Opening a
// room for them would draw the next crowd here too, while other nodes stood empty.
bool relay_if_full(const Rooms& rooms, Cluster& cluster, const Call& call) {
  if (cluster.node().empty() || call.request.hops > 2 || !call.body().text("room").empty() ||
      has_public_seat(rooms, call)) {
    return false;
  }
  const match::ModeIndex mode = public_mode_of(call);
  const NodeEntry own = cluster.own_entry();
  const std::string node =
      own.has_seat(mode) && !own.draining ? own.name : cluster.directory.place_player(own, mode);
  if (node == own.name) return false;
  // Without this update, the other node might relay the player back.
  cluster.do_elsewhere(NodeUpdated{own});
  relay(cluster, node, call.request,
        [respond = call.respond](const std::optional<Response>& answer) {
          respond(answer.value_or(refusal_response(refusal_of(Denial::kBusy))));
        });
  return true;
}

}  // namespace coil::server
