// The daily challenge in the HTTP API's JSON.
#pragma once

#include <boost/json/object.hpp>

#include "daily/run.hpp"
#include "server/base/fields.hpp"
#include "server/store/daily_runs.hpp"

namespace coil::server {

// As YYYY-MM-DD.
std::string date_of(Day day);
boost::json::object daily_run_json(const DailyRun& run);
// The body's `commands`: by turns, the ticks since the last command, and a code. Throws a Refusal.
daily::Run read_run(const Fields& body);

}  // namespace coil::server
