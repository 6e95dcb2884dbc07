// Finds good routes to one fruit. A route is judged by its own steps plus the mean wait that it
// leaves for the next fruit, and is improved by cutting it short at random and ending it another
// way.
#pragma once

#include <map>
#include <set>
#include <vector>

#include "engine/geometry.hpp"
#include "engine/random.hpp"
#include "grid/solo/outlook.hpp"

namespace coil::grid {

class RouteSearch {
 public:
  // The body on the trail must have no loop. Neither will the one that the route leaves.
  RouteSearch(Board board, const Streets& streets, Trail& trail, Cell fruit);

  // The cells after the head, up to the fruit.
  std::vector<Cell> run(engine::Random& random);

 private:
  // What a try does where both exits would be in time.
  enum class Habit : std::uint8_t {
    kRoundBlock,
    kRoundGap,
    kHurryOrBlock,
    kHurryOrGap,
    kHug,
    kToss,
  };
  static constexpr int kHabits = 6;

  struct Step {
    Cell cell;
    int earliest_meal;  // for the loops that the route has closed so far
  };

  struct Try {
    int deadline;
    Habit habit;
    std::size_t kept_steps = 0;  // of the best route
    bool rejoins = false;        // whether it follows the best route where it meets it again

    const Timetable* timetable = nullptr;
    bool has_left = false;
    int fuel = 0;
  };

  int earliest_deadline();
  void find_any(int soonest, engine::Random& random);
  void take_the_long_way();
  void attempt(Try plan, engine::Random& random);
  bool extend(Try& plan, engine::Random& random);
  int preferred_exit(Try& plan, engine::Random& random) const;
  int closed_sides(Cell cell) const;
  void judge();
  void advance(Step step);
  void retreat_to(std::size_t steps);
  const Timetable& timetable(int deadline);

  Board board_;
  const Streets& streets_;
  Trail& trail_;
  Cell fruit_;
  Cell start_;
  int start_time_;

  Outlook outlook_;
  std::map<int, Timetable> timetables_;  // by deadline
  std::set<std::uint32_t> judged_;       // hashes of routes
  std::vector<Step> route_;
  std::vector<Step> best_;
  std::vector<Cell> best_next_;  // by cell; kNowhere off the best route
  float best_cost_ = 0;
};

}  // namespace coil::grid
