// `coil bench grid` and `coil bench battle`: how well the grid's AIs play.
#pragma once

#include <cstdint>

#include "cli/report.hpp"

namespace coil::cli {

struct GridOptions {
  int size;
  int games;
  std::uint64_t seed = 1;
};

boost::json::object bench_grid(const GridOptions& options);
boost::json::object bench_battle(const GridOptions& options);

}  // namespace coil::cli
