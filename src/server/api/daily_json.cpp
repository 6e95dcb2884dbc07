#include "server/api/daily_json.hpp"

#include <fmt/chrono.h>

#include "server/base/refusal.hpp"

namespace coil::server {

std::string date_of(Day day) {
  return fmt::format("{:%F}", fmt::gmtime(day * kDaySeconds));
}

boost::json::object daily_run_json(const DailyRun& run) {
  return {{"day", date_of(run.day)},
          {"name", run.name},
          {"account", run.account != 0},
          {"score", run.score},
          {"best_size", run.best_size},
          {"kills", run.kills},
          {"points", run.points},
          {"replay", run.has_replay ? boost::json::value(run.key) : boost::json::value()}};
}

daily::Run read_run(const Fields& body) {
  const boost::json::array* numbers = body["commands"].if_array();
  if (numbers == nullptr || numbers->size() % 2 != 0) {
    throw bad_request("commands must be a list of numbers: by turns a count of ticks, and a code.");
  }
  daily::Run run;
  std::uint32_t tick = 0;
  for (std::size_t i = 0; i < numbers->size(); i += 2) {
    tick += read_number((*numbers)[i], "Each count of ticks in commands", 0, UINT16_MAX);
    run.push_back({tick, static_cast<std::uint32_t>(read_number(
                             (*numbers)[i + 1], "Each code in commands", 0, daily::kSpawn))});
  }
  return run;
}

}  // namespace coil::server
