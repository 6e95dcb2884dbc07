// `coil bench room`: the reference load through a whole room, with no sockets.
#pragma once

#include "cli/report.hpp"
#include "match/round.hpp"

namespace coil::cli {

struct RoomBenchOptions {
  int players = 2000;
  int threads = 1;
  int seconds = 10;
  match::ModeIndex mode = match::kFreeMode;
  bool power_ups = false;
};

boost::json::object bench_room(const RoomBenchOptions& options);

}  // namespace coil::cli
