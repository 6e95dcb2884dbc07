#include "server/cluster/drain.hpp"

#include <fmt/core.h>

#include "server/cluster/messages.hpp"
#include "server/cluster/room_transfer.hpp"

namespace coil::server {
namespace {

// After this long, each remaining room is offered to each node only once.
constexpr auto kMigrationTimeout = std::chrono::seconds(8);

// Waits for NATS, or for a node that was slow to answer. Returns whether there is a target.
bool wait_for_target(const Cluster& cluster, Clock::time_point deadline) {
  while (cluster.directory.migration_targets().empty()) {
    const bool may_appear = !cluster.is_connected() || cluster.directory.has_unresponsive();
    if (!may_appear || Clock::now() >= deadline) return false;
    std::this_thread::sleep_for(std::chrono::milliseconds(50));
  }
  return true;
}

// Returns the node that took the room. By then every node's directory lists the room there.
std::optional<std::string> move_room(Cluster& cluster, RoomOffer offer,
                                     Clock::time_point deadline) {
  while (true) {
    for (const std::string& node : cluster.directory.migration_targets()) {
      if (const std::optional<NodeEntry> entry = offer.send(cluster, node)) {
        offer.cancel_unanswered(cluster);
        cluster.do_everywhere(NodeUpdated{*entry});
        return node;
      }
    }
    if (Clock::now() >= deadline || !wait_for_target(cluster, deadline)) return std::nullopt;
    std::this_thread::sleep_for(std::chrono::milliseconds(50));
  }
}

}  // namespace

void drain(Rooms& rooms, Cluster& cluster) {
  rooms.start_draining();
  cluster.do_elsewhere(NodeUpdated{cluster.own_entry()});
  const Clock::time_point deadline = Clock::now() + kMigrationTimeout;
  wait_for_target(cluster, deadline);
  // Rooms move one at a time, so that each one pauses only for its own move.
  for (const RoomSummary& room : rooms.list()) {
    std::optional<ExportedRoom> packed = rooms.export_room(room.code);
    if (!packed) continue;
    const std::size_t people = packed->people.size();
    const bool wanted = people > 0 || room.is_private;
    const auto target = wanted ? move_room(cluster, RoomOffer(*packed), deadline) : std::nullopt;
    rooms.release(room.code, target.has_value());
    const std::string name = name_for_log(room.code, room.is_private);
    if (target) {
      log_info(fmt::format("Moved {}, with {} people, to {}.", name, people, *target));
    } else if (wanted) {
      log_warning(fmt::format("No node could take {}, so it is closed.", name));
    }
  }
  cluster.do_elsewhere(NodeUpdated{cluster.own_entry()});
}

void transfer_results(ResultWriter& result_writer, Cluster& cluster) {
  constexpr std::size_t kGamesInMessage = 2000;
  const std::vector<Game> games = result_writer.waiting_games();
  for (std::size_t first = 0; first < games.size(); first += kGamesInMessage) {
    const auto part =
        std::span(games).subspan(first, std::min(kGamesInMessage, games.size() - first));
    for (const std::string& node : cluster.directory.migration_targets()) {
      if (cluster.ask({node}, UnsavedResults{{part.begin(), part.end()}}).empty()) continue;
      result_writer.forget(part);
      break;
    }
  }
}

}  // namespace coil::server
