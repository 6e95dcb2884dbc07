#include "grid/solo/route_search.hpp"

#include <utility>

namespace coil::grid {
namespace {

// Any two routes between two cells of these streets differ by a multiple of this.
constexpr int kDetour = 4;
// A costly route has more to gain, so it gets more tries and looser deadlines.
constexpr float kTriesPerStep = 2.5F;
constexpr float kDetoursPerStep = 0.12F;
// A try takes time in proportion to the cells, and a page must not stall on one fruit.
constexpr int kMaxCellTries = 1'000'000;

}  // namespace

RouteSearch::RouteSearch(Board board, const Streets& streets, Trail& trail, Cell fruit)
    : board_(board),
      streets_(streets),
      trail_(trail),
      fruit_(fruit),
      start_(trail.head()),
      start_time_(trail.now()),
      best_next_(board.cells(), kNowhere) {}

std::vector<Cell> RouteSearch::run(engine::Random& random) {
  const int soonest = earliest_deadline();
  find_any(soonest, random);
  if (best_.empty()) take_the_long_way();

  const int most_tries = kMaxCellTries / board_.cells();
  for (int i = 0; i < std::min(engine::nearest(kTriesPerStep * best_cost_), most_tries); ++i) {
    const int steps = static_cast<int>(best_.size());
    const int spare = std::max(start_time_ + steps - soonest, 0) / kDetour;
    const int detours = random.chance(0.15F)
                            ? -random.below(spare + 1)
                            : random.between(-1, engine::nearest(kDetoursPerStep * best_cost_));
    Try plan{.deadline = std::max(soonest, start_time_ + steps + kDetour * detours)};
    plan.habit = static_cast<Habit>(random.below(kHabits));
    plan.kept_steps = random.chance(0.25F) ? 0 : random.below(steps);
    plan.rejoins = random.chance(0.4F);
    attempt(plan, random);
  }

  std::vector<Cell> cells;
  cells.reserve(best_.size());
  for (const Step& step : best_) {
    cells.push_back(step.cell);
  }
  return cells;
}

int RouteSearch::earliest_deadline() {
  const auto deadline = [&](int pairs) {
    return start_time_ + board_.distance(start_, fruit_) + 2 * pairs;
  };
  const auto in_time = [&](int pairs) { return timetable(deadline(pairs))[start_] >= start_time_; };
  int too_few = -1;
  int enough = 0;
  while (!in_time(enough)) {
    too_few = std::exchange(enough, 2 * enough + 1);
  }
  while (enough - too_few > 1) {
    const int middle = (too_few + enough) / 2;
    (in_time(middle) ? enough : too_few) = middle;
  }
  return deadline(enough);
}

void RouteSearch::find_any(int soonest, engine::Random& random) {
  for (int slack = 0; best_.empty() && slack < 2 * board_.cells();
       slack += kDetour * (1 + slack / 16)) {
    for (int habit = 0; habit < kHabits; ++habit) {
      attempt({soonest + slack, static_cast<Habit>(habit)}, random);
    }
  }
}

// If the tail stood still, a head that closed no loop would always have an exit, and so would pass
// through every empty cell. This is why no game is ever lost.
void RouteSearch::take_the_long_way() {
  const int for_ever = 4 * board_.cells();
  trail_.grow(for_ever);
  while (trail_.head() != fruit_) {
    const auto& [first, second] = streets_[trail_.head()].exits;
    const bool open = trail_.free_from(first.to) < 0 && trail_.whole_from(first) < 0;
    advance({open ? first.to : second.to, 0});
  }
  trail_.grow(-for_ever);
  judge();
  retreat_to(0);
}

void RouteSearch::attempt(Try plan, engine::Random& random) {
  plan.timetable = &timetable(plan.deadline);
  plan.fuel = 4 * (plan.deadline - start_time_) + 50;
  for (std::size_t i = 0; i < plan.kept_steps; ++i) {
    advance(best_[i]);
  }
  if (extend(plan, random)) judge();
  retreat_to(0);
}

// Depth first, with a list of the exits that were passed over.
bool RouteSearch::extend(Try& plan, engine::Random& random) {
  std::vector<std::pair<std::size_t, Step>> passed_over;
  for (; plan.fuel > 0; --plan.fuel) {
    const int earliest_meal = route_.empty() ? 0 : route_.back().earliest_meal;
    const int then = trail_.now() + 1;
    std::array<Step, 2> open{};
    int count = 0;
    if (trail_.head() == fruit_) {
      if (trail_.now() >= earliest_meal) return true;
    } else {
      for (const Exit& exit : streets_[trail_.head()].exits) {
        if (exit.to == kNowhere || (*plan.timetable)[exit.to] < then) continue;
        const int whole = trail_.whole_from(exit);
        if (trail_.free_from(exit.to) > then || whole > plan.deadline) continue;
        open[count++] = {exit.to, std::max(earliest_meal, whole)};
      }
    }

    if (count == 2) {
      if (preferred_exit(plan, random) == 1) std::swap(open[0], open[1]);
      passed_over.emplace_back(route_.size(), open[1]);
    } else if (count == 0) {
      if (passed_over.empty()) return false;
      retreat_to(passed_over.back().first);
      open[0] = passed_over.back().second;
      passed_over.pop_back();
    }
    advance(open[0]);
  }
  return false;
}

int RouteSearch::preferred_exit(Try& plan, engine::Random& random) const {
  const auto& [block, gap] = streets_[trail_.head()].exits;
  if (const Cell usual = best_next_[trail_.head()]; usual != kNowhere) {
    if (!std::exchange(plan.has_left, true)) return usual == block.to ? 1 : 0;
    if (plan.rejoins) return usual == block.to ? 0 : 1;
  }
  // Above 0 favours the way round the gap.
  int lean = (*plan.timetable)[gap.to] - (*plan.timetable)[block.to];
  switch (plan.habit) {
    case Habit::kRoundBlock:
      return 0;
    case Habit::kRoundGap:
      return 1;
    case Habit::kHurryOrBlock:
      return lean > 0 ? 1 : 0;
    case Habit::kHurryOrGap:
      return lean >= 0 ? 1 : 0;
    case Habit::kHug:
      lean += board_.cells() * (closed_sides(gap.to) - closed_sides(block.to));
      if (lean != 0) return lean > 0 ? 1 : 0;
      break;
    case Habit::kToss:
      break;
  }
  return random.below(2);
}

int RouteSearch::closed_sides(Cell cell) const {
  const auto& [exits, feeders, squares] = streets_[cell];
  int closed = 0;
  for (const Cell side : {exits[0].to, exits[1].to, feeders[0], feeders[1]}) {
    if (side == kNowhere || trail_.free_from(side) > trail_.now() + 1) ++closed;
  }
  return closed;
}

void RouteSearch::judge() {
  std::uint32_t hash = 0;
  for (const Step& step : route_) {
    hash = engine::hash_of(hash, step.cell);
  }
  if (!judged_.insert(hash).second) return;
  trail_.grow(1);
  const float cost = static_cast<float>(route_.size()) + outlook_.mean_wait(streets_, trail_);
  trail_.grow(-1);
  if (!best_.empty() && cost >= best_cost_) return;

  best_cost_ = cost;
  best_ = route_;
  std::ranges::fill(best_next_, kNowhere);
  Cell from = start_;
  for (const Step& step : best_) {
    best_next_[std::exchange(from, step.cell)] = step.cell;
  }
}

void RouteSearch::advance(Step step) {
  trail_.push(step.cell);
  route_.push_back(step);
}

void RouteSearch::retreat_to(std::size_t steps) {
  for (; route_.size() > steps; route_.pop_back()) {
    trail_.pop();
  }
}

// Asked for only while the trail holds just the body.
const Timetable& RouteSearch::timetable(int deadline) {
  const auto [place, fresh] = timetables_.try_emplace(deadline);
  if (fresh) place->second = timetable_to(fruit_, deadline, streets_, trail_);
  return place->second;
}

}  // namespace coil::grid
