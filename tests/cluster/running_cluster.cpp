#include "tests/cluster/running_cluster.hpp"

#include <cstdlib>

#include <fmt/core.h>

namespace coil::cluster {
namespace {

std::map<std::string, std::string> admin_cookies;

std::string url_with_scheme(std::string_view scheme) {
  const std::string variables = control("env");
  const std::size_t start = variables.find(scheme);
  return variables.substr(start, variables.find('\n', start) - start);
}

}  // namespace

int port_of(std::string_view node) {
  return kProxy + 1 + (node.at(0) - 'a');
}

std::string node_of(const peer::Reply& reply) {
  return reply.json("socket").substr(std::size("ws/") - 1, 1);
}

peer::Reply seat_in(const peer::Reply& room, const peer::Reply& seat) {
  return {.body = fmt::format(R"({{"socket": "{}", "token": "{}"}})", room.json("socket"),
                              seat.json("token"))};
}

std::string control(const std::string& arguments) {
  peer::Process script(arguments, fmt::format("CLUSTER_PORT={}", kProxy),
                       COIL_SOURCE_DIR "/scripts/cluster");
  std::string output = script.read_output();
  if (script.wait_for_exit() != 0) throw std::runtime_error("cluster " + arguments + ": " + output);
  return output;
}

std::string database_url() {
  return url_with_scheme("postgresql://");
}

std::string nats_url() {
  return url_with_scheme("nats://");
}

void start_cluster(const std::string& flags, const std::string& program) {
  setenv("CLUSTER_FLAGS", ("--set room.bots=0 --set cluster.drain_seconds=0 " + flags).c_str(), 1);
  setenv("CLUSTER_PROGRAM", program.c_str(), 1);
  control("stop");
  const std::string output = control("start");
  // The output holds node a's setup link, which any node accepts.
  peer::Browser host(port_of("c"));
  const std::string token = output.substr(output.find("#setup=") + 7, 32);
  host.post("/api/setup", {{"token", token}, {"name", "Root"}, {"password", peer::kPassword}});
  admin_cookies = host.cookies;
}

void restore_cluster() {
  control("start postgres nats a b c");
  for (const char* node : kNodes) {
    peer::Browser admin(port_of(node));
    admin.cookies = admin_cookies;
    ASSERT_TRUE(peer::eventually([&] {
      const std::string rooms = admin.get("/api/admin/rooms").body;
      return admin.get("/api/rooms/none").status == 404 &&
             std::ranges::all_of(kNodes, [&](const char* other) {
               return rooms.find(fmt::format(R"("node":"{}")", other)) != std::string::npos;
             });
    }));
  }
}

// Long shields and slow snakes, so that a busy machine changes no outcome.
void RunningCluster::SetUpTestSuite() {
  start_cluster(
      "--set arena.shield_seconds=30 --set arena.speed_small=20 --set arena.speed_large=20 "
      "--set arena.food_density=0 --set limits.sign_ups_per_hour=3 --set room.grace_seconds=60");
}

peer::Browser RunningCluster::new_browser(std::string_view node) {
  static int count = 1;
  return peer::Browser(port_of(node), fmt::format("127.0.0.{}", ++count));
}

peer::Browser RunningCluster::admin_at(std::string_view node) {
  peer::Browser admin = new_browser(node);
  admin.cookies = admin_cookies;
  return admin;
}

peer::Reply RunningCluster::open_room(std::string_view node, const boost::json::object& plan) {
  return new_browser(node).post("/api/rooms", plan);
}

}  // namespace coil::cluster
