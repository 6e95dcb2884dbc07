// `coil bench sim`: what each system costs for one snake on one tick.
#pragma once

#include <cstdint>

#include "cli/report.hpp"

namespace coil::cli {

struct SimOptions {
  int snakes = 2000;
  int ticks = 600;
  std::uint64_t seed = 1;
};

boost::json::object bench_sim(const SimOptions& options);

}  // namespace coil::cli
