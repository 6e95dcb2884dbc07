// `coil bench bots`: how well each level of bot plays against the others.
#pragma once

#include "arena/tournament.hpp"
#include "cli/report.hpp"

namespace coil::cli {

boost::json::object bench_bots(const arena::Tournament& tournament);

}  // namespace coil::cli
