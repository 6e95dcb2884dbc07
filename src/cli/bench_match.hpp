// `coil bench match`: who wins a round of bots, and the hash of the match at its end.
#pragma once

#include "cli/report.hpp"
#include "match/bot_round.hpp"

namespace coil::cli {

// With a path, it also writes the round there as a .coil file.
boost::json::object bench_match(const match::BotRound& round, const std::string& replay_path);

// Who wins that round, over this many seeds.
boost::json::object bench_wins(const match::BotRound& round, int seeds);

}  // namespace coil::cli
