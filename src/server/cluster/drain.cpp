#include "server/cluster/drain.hpp"

#include <fmt/core.h>

#include "server/cluster/messages.hpp"

namespace coil::server {
namespace {

// For all of a node's rooms together.
constexpr auto kMigrationTimeout = std::chrono::seconds(8);

// Games go on while it waits for a node that was slow to answer, or for NATS.
bool wait_for_target(const Cluster& cluster, Clock::time_point deadline) {
  while (cluster.directory.migration_targets().empty()) {
    const bool hope = !cluster.sees_all() || cluster.directory.has_silent();
    if (!hope || Clock::now() >= deadline) return false;
    std::this_thread::sleep_for(std::chrono::milliseconds(50));
  }
  return true;
}

// Every node knows the new place by the time that this returns it.
std::optional<std::string> find_target(Cluster& cluster, const AdoptRoom& request,
                                       Clock::time_point deadline) {
  while (true) {
    for (const std::string& node : cluster.directory.migration_targets()) {
      const std::vector<AdoptRoom::Answer> answers = cluster.ask({node}, request);
      if (answers.empty()) {
        cluster.send(node, CancelAdoption::kTopic, to_json(CancelAdoption{request.room.code}),
                     kMigrationTimeout, [](const auto& /*answer*/) {});
      } else if (answers[0]) {
        cluster.do_everywhere(NodeUpdated{*answers[0]});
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
  // One at a time, so that each stands still only for its own move.
  for (const RoomSummary& room : rooms.list()) {
    std::optional<MovingRoom> packed = rooms.pack(room.code);
    if (!packed) continue;
    const std::size_t people = packed->people.size();
    const bool wanted = people > 0 || room.is_private;
    const auto target =
        wanted ? find_target(cluster, {std::move(*packed)}, deadline) : std::nullopt;
    rooms.give_up(room.code, target.has_value());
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
