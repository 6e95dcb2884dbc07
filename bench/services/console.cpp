// What an open dashboard and a fully zoomed-out ghost add to the reference load. They come and go
// in turns, so that the host's drift falls on both sides alike.
#include <thread>

#include <fmt/core.h>

#include "bench/services/rig.hpp"
#include "tests/peer/player.hpp"

namespace coil::bench {
namespace {

constexpr auto kTurn = std::chrono::seconds(4);

// In percent of a core.
double cpu_while(const MeasuredServer& server, const std::function<void()>& work) {
  const double before = server.cpu_seconds();
  const Clock::time_point start = Clock::now();
  while (Clock::now() < start + kTurn) {
    work();
  }
  return 1e5 * (server.cpu_seconds() - before) / ms_since(start);
}

// As the page does it: flying, with the room's map and its list of players open too.
double cpu_when_watched(const MeasuredServer& server, peer::Browser& admin,
                        const std::string& room) {
  const std::string path = "/api/admin/rooms/" + room;
  peer::Player ghost(server.port, admin.post(path + "/ghost"));
  peer::Events dashboard(admin, "/api/admin/dashboard?room=" + room);
  std::jthread reader([&](const std::stop_token& stop) {
    for (int events = 0; !stop.stop_requested() && !dashboard.next().body.empty(); ++events) {
      if (events % 4 == 0) peer::fetch(server.port, admin.call("GET", path));
    }
  });
  int frames = 0;
  const double cpu = cpu_while(server, [&] {
    if (!ghost.play_frame()) std::abort();
    if (++frames % 3 != 0) return;
    const engine::Point place{frames * 50 * engine::kSubunits, 0};
    ghost.client.ask(protocol::Fly{place, arena::kWidestView});
  });
  if (ghost.client.replica().snakes.size() < 20 || ghost.client.desyncs() > 0) std::abort();
  ghost.client.ask(protocol::Leave{});
  return cpu;
}

}  // namespace

void measure_console() {
  constexpr int kTurns = 16;
  MeasuredServer server;
  const std::string link = server.process.wait_for_line("#setup=");
  peer::Browser admin(server.port);
  admin.post("/api/setup", {{"token", link.substr(link.find('=') + 1, 32)},
                            {"name", "Root"},
                            {"password", peer::kPassword}});
  peer::Process load(
      fmt::format("load --url http://127.0.0.1:{} --players 2000 --seconds 190", server.port));
  load.wait_for_line("measuring");
  const std::string room = admin.get("/api/admin/rooms").json("rows/0/room");

  double alone = 0;
  double watched = 0;
  for (int turn = 0; turn < kTurns; ++turn) {
    std::this_thread::sleep_for(std::chrono::seconds(1));
    alone += cpu_while(server, [] { std::this_thread::sleep_for(kTurn); }) / kTurns;
    watched += cpu_when_watched(server, admin, room) / kTurns;
  }
  report("server CPU, % of a core", alone);
  report("with the dashboard and a ghost", watched);
  report("added, %", 100 * (watched / alone - 1));
}

}  // namespace coil::bench
