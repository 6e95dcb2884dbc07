#include "server/admin/node_stats.hpp"

#include <boost/json/serialize.hpp>

#include "server/admin/process_stats.hpp"
#include "server/admin/world_map.hpp"

namespace coil::server {
namespace {

double in_ms(Clock::duration duration) {
  return std::chrono::duration<double, std::milli>(duration).count();
}

// Counts and times are totals, from which the page works out rates.
boost::json::object room_stats(HostedRoom& hosted) {
  const room::Room& room = hosted.room();
  const arena::World& world = room.world();
  const RoomHistory& history = hosted.history();
  std::size_t food = 0;
  world.food.chunks().each([&](engine::Chunk chunk) { food += world.food.orbs(chunk).size(); });
  boost::json::object systems;
  for (const auto& [system, spent] : history.systems.laps()) {
    systems[system] = in_ms(spent);
  }
  const RoomHistory::TickTimes recent = history.recent();
  return {{"asleep", hosted.idle()},
          {"people", room.people()},
          {"players", room.players()},
          {"bots", world.bots.size()},
          {"food", food},
          {"ticks", history.ticks},
          {"collisions", history.collisions},
          {"dropped", history.dropped},
          {"budget_ms", 1000.0 / world.rules.tick_rate},
          {"mean_ms", in_ms(recent.mean)},
          {"p99_ms", in_ms(recent.p99)},
          {"most_ms", in_ms(recent.most)},
          {"longest_ms", in_ms(history.longest)},
          {"systems_ms", std::move(systems)}};
}

boost::json::object certificate_stats(const CertificateStatus& status) {
  boost::json::object stats{
      {"expires", status.expires}, {"automatic", status.automatic}, {"renewing", status.renewing}};
  if (!status.failure.empty()) stats["failure"] = status.failure;
  return stats;
}

}  // namespace

std::string NodeStats::json() const {
  std::vector<std::pair<RoomSummary, std::future<boost::json::object>>> asked;
  for (const RoomSummary& room : rooms_.list()) {
    asked.emplace_back(room, rooms_.ask(room.code, room_stats));
  }
  boost::json::array rooms;
  for (auto& [summary, stats] : asked) {
    if (!stats.valid()) continue;
    boost::json::object& room = rooms.emplace_back(stats.get()).get_object();
    room["room"] = summary.code;
    room["private"] = summary.is_private;
  }

  boost::json::object stats = process_stats();
  if (const auto folder = health_.folder_status()) add_disk_stats(*folder, stats);
  if (certificates_ != nullptr) stats["certificate"] = certificate_stats(certificates_->status());
  const Metrics::Traffic traffic = metrics_.traffic();
  stats.insert({{"type", "figures"},
                {"uptime_seconds", in_ms(Clock::now() - started_) / 1000},
                {"connections", connections_.held()},
                {"sent_bytes", traffic.sent_bytes},
                {"received_bytes", traffic.received_bytes}});
  stats["rooms"] = std::move(rooms);
  return boost::json::serialize(stats);
}

std::string NodeStats::map_json(const std::string& room) const {
  auto map = rooms_.ask(room, [](HostedRoom& hosted) { return WorldMap(hosted.room()); });
  return map.valid() ? map.get().json() : "";
}

}  // namespace coil::server
