#include "server/admin/dashboard.hpp"

#include <set>

#include <boost/json/serialize.hpp>

#include "server/admin/process_stats.hpp"
#include "server/admin/world_map.hpp"
#include "server/api/room_lookup.hpp"
#include "server/cluster/messages.hpp"
#include "server/node/services.hpp"

namespace coil::server {
namespace {

std::string figures_topic(const std::string& node) {
  return "figures " + node;
}

std::string map_topic(const std::string& room) {
  return "map " + room;
}

double in_ms(Clock::duration duration) {
  return std::chrono::duration<double, std::milli>(duration).count();
}

// Counts and times are totals, from which the page works out rates.
boost::json::object room_figures(HostedRoom& hosted) {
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

}  // namespace

Dashboard::Dashboard(Services& services)
    : services_(services),
      thread_("coil-dashboard", std::chrono::seconds(1), [this] { publish(); }) {}

void Dashboard::subscribe(Audience& audience, const std::string& node, const std::string& room) {
  const auto watch = std::make_shared<const Watch>(Watch{node, room});
  audience.subscriptions.push_back({figures_topic(node)});
  // The stream keeps `watch` alive, and no longer than it is open.
  audience.subscriptions.push_back({map_topic(room), [watch] { return true; }});
  const std::lock_guard lock(mutex_);
  watches_.push_back(watch);
}

std::string Dashboard::report(const std::string& room) const {
  if (room.empty()) return figures_json();
  auto map = services_.rooms.ask(room, [](HostedRoom& hosted) { return WorldMap(hosted.room()); });
  return map.valid() ? map.get().json() : "";
}

void Dashboard::publish() {
  std::set<std::string> nodes;
  std::set<std::string> rooms;
  {
    const std::lock_guard lock(mutex_);
    std::erase_if(watches_, [&](const auto& weak) {
      const auto watch = weak.lock();
      if (!watch) return true;
      nodes.insert(watch->node);
      rooms.insert(watch->room);
      return false;
    });
  }
  for (const std::string& node : nodes) {
    publish_figures(node);
  }
  for (const std::string& code : rooms) {
    const std::optional<RoomSummary> room = find_room(services_, code);
    if (!room) continue;
    for (const std::string& map : services_.cluster.ask({room->node}, DashboardQuery{code})) {
      if (!map.empty()) services_.streams.publish(map_topic(code), Streams::event(map));
    }
  }
}

void Dashboard::publish_figures(const std::string& asked_for) {
  Cluster& cluster = services_.cluster;
  std::vector<NodeEntry> entries = cluster.directory.nodes();
  entries.push_back(cluster.own_entry());
  std::ranges::sort(entries, {}, &NodeEntry::name);
  const bool known = std::ranges::count(entries, asked_for, &NodeEntry::name) > 0;
  const std::string& node = known ? asked_for : entries.front().name;

  boost::json::array nodes;
  for (const NodeEntry& entry : entries) {
    nodes.push_back({{"node", entry.name},
                     {"release", entry.release},
                     {"draining", entry.draining},
                     {"rooms", entry.rooms.size()},
                     {"people", entry.people()}});
  }
  for (const std::string& text : cluster.ask({node}, DashboardQuery{})) {
    Json figures = parse_json(text);
    figures.as_object()["node"] = node;
    figures.as_object()["nodes"] = nodes;
    services_.streams.publish(figures_topic(asked_for), Streams::event(json_text(figures)));
  }
}

std::string Dashboard::figures_json() const {
  std::vector<std::pair<RoomSummary, std::future<boost::json::object>>> asked;
  for (const RoomSummary& room : services_.rooms.list()) {
    asked.emplace_back(room, services_.rooms.ask(room.code, room_figures));
  }
  boost::json::array rooms;
  for (auto& [summary, figures] : asked) {
    if (!figures.valid()) continue;
    boost::json::object& room = rooms.emplace_back(figures.get()).get_object();
    room["room"] = summary.code;
    room["private"] = summary.is_private;
  }

  boost::json::object figures = process_figures();
  if (const auto folder = services_.folder_status()) add_disk_figures(*folder, figures);
  const Metrics::Traffic traffic = services_.metrics.traffic();
  figures.insert({{"type", "figures"},
                  {"uptime_seconds", in_ms(Clock::now() - started_) / 1000},
                  {"connections", services_.connections.held()},
                  {"sent_bytes", traffic.sent_bytes},
                  {"received_bytes", traffic.received_bytes}});
  figures["rooms"] = std::move(rooms);
  return boost::json::serialize(figures);
}

}  // namespace coil::server
