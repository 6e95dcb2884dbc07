// `coil bench match`: who wins a round of bots, and the hash of the match at its end.
#pragma once

#include "cli/report.hpp"
#include "match/bot_round.hpp"

namespace coil::cli {

boost::json::object bench_match(const match::BotRound& round);

}  // namespace coil::cli
