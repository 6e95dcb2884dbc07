#include "server/cluster/drain.hpp"

#include <fmt/core.h>

#include "server/cluster/messages.hpp"
#include "server/services.hpp"

namespace coil::server {
namespace {

// Every node knows the new place by the time that this returns it.
std::optional<std::string> find_heir(Cluster& cluster, const Adopt& request) {
  for (const std::string& node : cluster.directory.heirs()) {
    const std::vector<Adopt::Answer> answers = cluster.ask({node}, request);
    if (answers.empty() || !answers[0]) continue;
    cluster.do_everywhere(Listed{*answers[0]});
    return node;
  }
  return std::nullopt;
}

}  // namespace

void drain(Services& services) {
  Rooms& rooms = services.rooms;
  Cluster& cluster = services.cluster;
  rooms.start_draining();
  cluster.do_elsewhere(Listed{cluster.own_entry()});
  // One at a time, so that each stands still only for its own move.
  for (const RoomSummary& room : rooms.list()) {
    std::optional<MovingRoom> packed = rooms.pack(room.code);
    if (!packed) continue;
    const std::size_t people = packed->people.size();
    const bool wanted = people > 0 || room.is_private;
    const auto heir = wanted ? find_heir(cluster, {std::move(*packed)}) : std::nullopt;
    rooms.give_up(room.code, heir.has_value());
    if (heir) {
      log_info(fmt::format("Moved room {}, with {} people, to {}.", room.code, people, *heir));
    } else if (wanted) {
      log_warning(fmt::format("No node could take room {}, so it is closed.", room.code));
    }
  }
  cluster.do_elsewhere(Listed{cluster.own_entry()});
}

}  // namespace coil::server
