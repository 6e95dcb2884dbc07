#include "server/admin/dashboard.hpp"

#include <set>

#include <boost/json/serialize.hpp>

#include "server/admin/process_figures.hpp"
#include "server/admin/world_map.hpp"
#include "server/services.hpp"

namespace coil::server {
namespace {

constexpr const char* kFiguresTopic = "dashboard";

std::string map_topic(const std::string& room) {
  return "map " + room;
}

double in_ms(Clock::duration duration) {
  return std::chrono::duration<double, std::milli>(duration).count();
}

// Counts and times are totals, from which the page works out rates.
boost::json::object room_figures(HostedRoom& hosted) {
  const protocol::Room& room = hosted.room();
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

void Dashboard::subscribe(Audience& audience, const std::string& room) {
  const auto watching = std::make_shared<const std::string>(room);
  audience.subscriptions.push_back({kFiguresTopic});
  // The stream keeps `watching` alive, and no longer than it is open.
  audience.subscriptions.push_back({map_topic(room), [watching] { return true; }});
  const std::lock_guard lock(mutex_);
  watched_rooms_.push_back(watching);
}

void Dashboard::publish() {
  std::set<std::string> rooms;
  {
    const std::lock_guard lock(mutex_);
    std::erase_if(watched_rooms_, [&](const auto& watched) {
      const auto room = watched.lock();
      if (room) rooms.insert(*room);
      return !room;
    });
  }
  if (rooms.empty()) return;
  services_.streams.publish(kFiguresTopic, Streams::event(figures_json()));
  for (const std::string& code : rooms) {
    auto map =
        services_.rooms.ask(code, [](HostedRoom& hosted) { return WorldMap(hosted.room()); });
    if (map.valid()) services_.streams.publish(map_topic(code), Streams::event(map.get().json()));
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

  boost::json::object figures = process_figures(services_.folder.database().parent_path());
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
