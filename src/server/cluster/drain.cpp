#include "server/cluster/drain.hpp"

#include <fmt/core.h>

#include "server/cluster/messages.hpp"
#include "server/services.hpp"

namespace coil::server {
namespace {

// For all of a node's rooms together.
constexpr auto kHeirPatience = std::chrono::seconds(8);

// Games go on while it waits for a node that was slow to answer, or for NATS.
bool wait_for_heir(const Cluster& cluster, Clock::time_point deadline) {
  while (cluster.directory.heirs().empty()) {
    const bool hope = !cluster.sees_all() || cluster.directory.has_silent();
    if (!hope || Clock::now() >= deadline) return false;
    std::this_thread::sleep_for(std::chrono::milliseconds(50));
  }
  return true;
}

// Every node knows the new place by the time that this returns it.
std::optional<std::string> find_heir(Cluster& cluster, const Adopt& request,
                                     Clock::time_point deadline) {
  while (true) {
    for (const std::string& node : cluster.directory.heirs()) {
      const std::vector<Adopt::Answer> answers = cluster.ask({node}, request);
      if (answers.empty()) {
        cluster.send(node, Disown::kTopic, to_wire(Disown{request.room.code}), kHeirPatience,
                     [](const auto& /*answer*/) {});
      } else if (answers[0]) {
        cluster.do_everywhere(Listed{*answers[0]});
        return node;
      }
    }
    if (Clock::now() >= deadline || !wait_for_heir(cluster, deadline)) return std::nullopt;
    std::this_thread::sleep_for(std::chrono::milliseconds(50));
  }
}

}  // namespace

void drain(Services& services) {
  Rooms& rooms = services.rooms;
  Cluster& cluster = services.cluster;
  rooms.start_draining();
  cluster.do_elsewhere(Listed{cluster.own_entry()});
  const Clock::time_point deadline = Clock::now() + kHeirPatience;
  wait_for_heir(cluster, deadline);
  // One at a time, so that each stands still only for its own move.
  for (const RoomSummary& room : rooms.list()) {
    std::optional<MovingRoom> packed = rooms.pack(room.code);
    if (!packed) continue;
    const std::size_t people = packed->people.size();
    const bool wanted = people > 0 || room.is_private;
    const auto heir = wanted ? find_heir(cluster, {std::move(*packed)}, deadline) : std::nullopt;
    rooms.give_up(room.code, heir.has_value());
    const std::string name = name_for_log(room.code, room.is_private);
    if (heir) {
      log_info(fmt::format("Moved {}, with {} people, to {}.", name, people, *heir));
    } else if (wanted) {
      log_warning(fmt::format("No node could take {}, so it is closed.", name));
    }
  }
  cluster.do_elsewhere(Listed{cluster.own_entry()});
}

void hand_on_results(Services& services) {
  constexpr std::size_t kGamesInMessage = 2000;
  const std::vector<Game> games = services.recorder.waiting_games();
  for (std::size_t first = 0; first < games.size(); first += kGamesInMessage) {
    const auto part =
        std::span(games).subspan(first, std::min(kGamesInMessage, games.size() - first));
    for (const std::string& node : services.cluster.directory.heirs()) {
      if (services.cluster.ask({node}, Unsaved{{part.begin(), part.end()}}).empty()) continue;
      services.recorder.forget(part);
      break;
    }
  }
}

}  // namespace coil::server
