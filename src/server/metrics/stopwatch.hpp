// Times the systems of a tick.
#pragma once

#include <algorithm>
#include <string_view>
#include <utility>
#include <vector>

#include "engine/probe.hpp"
#include "server/base/clock.hpp"

namespace coil::server {

class Stopwatch final : public engine::Probe {
 public:
  struct Lap {
    std::string_view system;
    Clock::duration spent{};
  };

  // The time since the last system finished is not counted.
  void resume() { last_ = Clock::now(); }
  void reset() {
    laps_.clear();
    next_ = 0;
  }

  void finished(std::string_view system) override {
    const Clock::time_point now = Clock::now();
    count({system, now - std::exchange(last_, now)});
  }
  void add(const Stopwatch& other) {
    for (const Lap& lap : other.laps_) {
      count(lap);
    }
  }

  // In the order in which the systems run.
  const std::vector<Lap>& laps() const { return laps_; }
  Clock::duration spent_on(std::string_view system) const {
    const auto lap = std::ranges::find(laps_, system, &Lap::system);
    return lap == laps_.end() ? Clock::duration() : lap->spent;
  }

 private:
  void count(const Lap& more) {
    // The systems come in the same order on each tick, which saves a search.
    auto lap = laps_.begin() + static_cast<std::ptrdiff_t>(next_);
    if (lap == laps_.end() || lap->system.data() != more.system.data()) {
      lap = std::ranges::find(laps_, more.system, &Lap::system);
    }
    if (lap == laps_.end()) lap = laps_.insert(lap, {more.system});
    lap->spent += more.spent;
    next_ = lap - laps_.begin() + 1;
  }

  Clock::time_point last_;
  std::vector<Lap> laps_;
  std::size_t next_ = 0;
};

}  // namespace coil::server
