// `coil bench match`: who wins a round of bots, and the hash of the match at its end.
#pragma once

#include "cli/report.hpp"
#include "match/bot_round.hpp"

namespace coil::cli {

boost::json::object bench_match(const match::BotRound& round);

// Who wins that round, over this many seeds.
boost::json::object bench_wins(const match::BotRound& round, int seeds);

}  // namespace coil::cli
