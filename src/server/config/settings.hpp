// Every setting's value, with its default. table.cpp names, bounds and explains each.
#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "net/address.hpp"
#include "protocol/room.hpp"
#include "server/config/public_url.hpp"
#include "server/log.hpp"

namespace coil::server {

// In the order of protocol::BotMix.
inline constexpr auto kBotLevels =
    std::to_array<std::string_view>({"easy", "medium", "hard", "mixed"});

// The defaults fit a large classroom behind one address, where each browser may hold six
// connections for files beside its game socket.
struct Limits {
  int rooms = 32;
  int private_rooms = 256;
  int private_rooms_per_address = 60;
  int new_rooms_per_minute = 40;
  int wrong_codes_per_minute = 60;
  int empty_public_seconds = 60;
  int empty_private_seconds = 600;
  int connections = 20'000;
  int connections_per_address = 512;
  int players_per_address = 100;
  int joins_per_minute = 240;
  int request_seconds = 10;
};

struct MetricsSettings {
  net::Address host = *net::Address::parse("127.0.0.1");
  int port = 0;
};

struct Settings {
  net::Address host = *net::Address::parse("127.0.0.1");
  int port = 8080;
  std::string data;  // its default depends on the environment
  PublicUrl public_url;
  std::vector<net::Network> trusted_proxies;
  LogLevel log_level = LogLevel::kInfo;
  int threads = 0;
  MetricsSettings metrics;
  Limits limits;
  protocol::RoomOptions room;
};

}  // namespace coil::server
