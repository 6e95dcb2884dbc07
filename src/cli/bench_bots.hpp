// `coil bench bots`: how each level of bot fares against the others.
#pragma once

#include "arena/tournament.hpp"
#include "cli/report.hpp"

namespace coil::cli {

boost::json::object bench_bots(const arena::Tournament& tournament);

}  // namespace coil::cli
