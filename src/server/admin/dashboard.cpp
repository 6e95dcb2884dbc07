#include "server/admin/dashboard.hpp"

#include <set>

#include "server/cluster/messages.hpp"

namespace coil::server {
namespace {

std::string stats_topic(const std::string& node) {
  return "stats " + node;
}

std::string map_topic(const std::string& room) {
  return "map " + room;
}

}  // namespace

Dashboard::Dashboard(Cluster& cluster, const RoomLookup& room_lookup, const NodeStats& stats,
                     Streams& streams)
    : cluster_(cluster),
      room_lookup_(room_lookup),
      streams_(streams),
      thread_("coil-dashboard", std::chrono::seconds(1), [this] { publish(); }) {
  cluster.on<DashboardQuery>([&stats](const DashboardQuery& query) {
    return query.room.empty() ? stats.json() : stats.map_json(query.room);
  });
}

void Dashboard::subscribe(Subscriber& subscriber, const std::string& node,
                          const std::string& room) {
  const auto watch = std::make_shared<const Watch>(Watch{node, room});
  subscriber.subscriptions.push_back({stats_topic(node)});
  // The stream keeps `watch` alive, and no longer than it is open.
  subscriber.subscriptions.push_back({map_topic(room), [watch] { return true; }});
  const std::lock_guard lock(mutex_);
  watches_.push_back(watch);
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
    publish_stats(node);
  }
  for (const std::string& code : rooms) {
    const std::optional<RoomSummary> room = room_lookup_.find(code);
    if (!room) continue;
    for (const std::string& map : cluster_.ask({room->node}, DashboardQuery{code})) {
      if (!map.empty()) streams_.publish(map_topic(code), Streams::event(map));
    }
  }
}

void Dashboard::publish_stats(const std::string& asked_for) {
  std::vector<NodeEntry> entries = cluster_.directory.nodes();
  entries.push_back(cluster_.own_entry());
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
  for (const std::string& text : cluster_.ask({node}, DashboardQuery{})) {
    Json stats = parse_json(text);
    stats.as_object()["node"] = node;
    stats.as_object()["nodes"] = nodes;
    streams_.publish(stats_topic(asked_for), Streams::event(json_text(stats)));
  }
}

}  // namespace coil::server
