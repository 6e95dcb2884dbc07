#include "grid/systems.hpp"

#include <algorithm>

#include "grid/rivals/position.hpp"

namespace coil::grid {
namespace {

using engine::Id;

Heading choose_heading(World& world, const Snake& snake, Driver& driver) {
  const Side other = opposite(snake.side);
  const Position position{world.board, snake, world.fruit(snake.side), world.snake(other),
                          world.fruit(other)};
  switch (driver.mind) {
    case Mind::kPerson:
      return driver.turns.next(snake.heading);
    case Mind::kEasy:
      return steer_easy(position);
    case Mind::kMedium:
      return steer_medium(position);
    case Mind::kHard:
      return steer_hard(position);
    case Mind::kSolver:
      return world.solver->steer(snake, position.fruit);
  }
  return snake.heading;
}

bool about_to_eat(const World& world, Id id) {
  const Cell target = world.entities.get<Driver>(id).target;
  return target != kNowhere && target == world.fruit(world.entities.get<Snake>(id).side);
}

bool will_cover(const World& world, Id id, Cell cell) {
  const std::vector<Cell>& body = world.entities.get<Snake>(id).body;
  return std::find(body.begin() + (about_to_eat(world, id) ? 0 : 1), body.end(), cell) !=
         body.end();
}

Outcome fate_of(World& world, Id id) {
  const Snake& snake = world.entities.get<Snake>(id);
  const Cell target = world.entities.get<Driver>(id).target;
  if (target == kNowhere) return Outcome::kHitWall;
  if (!world.open.has(target) && will_cover(world, id, target)) return Outcome::kHitSelf;

  const Snake* other = world.snake(opposite(snake.side));
  if (other == nullptr) return Outcome::kOpen;
  const Id other_id = world.snake_id(other->side);
  const Cell others_target = world.entities.get<Driver>(other_id).target;
  if (target == others_target || (target == other->head() && others_target == snake.head())) {
    return Outcome::kHeadOn;
  }
  return will_cover(world, other_id, target) ? Outcome::kHitOpponent : Outcome::kOpen;
}

void send_rival_away(World& world) {
  for (const Cell cell : world.snake(Side::kRival)->body) {
    world.open.add(cell);
  }
  world.entities.destroy(world.snake_id(Side::kRival));
  Match& match = world.edit_match();
  ++match.rival_deaths;
  // This step is counted off too.
  match.rival_wait = 1 + (kRivalWaitMs + world.options.step_ms - 1) / world.options.step_ms;
}

Cell random_empty_cell(World& world, Side side) {
  CellSet empty = world.open;
  if (const Cell taken = world.fruit(opposite(side)); taken != kNowhere) empty.remove(taken);
  if (empty.size() == 0) return kNowhere;
  Cell cell = kNowhere;
  while (!empty.has(cell))
    cell = world.random.below(world.board.cells());
  return cell;
}

}  // namespace

void steer_snakes(World& world) {
  for (const Id id : world.entities.all<Snake>().ids()) {
    const Snake& snake = world.entities.get<Snake>(id);
    auto& driver = world.entities.edit<Driver>(id);
    driver.heading = choose_heading(world, snake, driver);
    driver.target = world.board.next(snake.head(), driver.heading);
  }
}

void find_crashes(World& world) {
  for (const Id id : world.entities.all<Snake>().ids()) {
    world.entities.edit<Driver>(id).fate = fate_of(world, id);
  }
}

void settle_crashes(World& world) {
  for (const Side side : {Side::kFirst, Side::kRival}) {
    const Id id = world.snake_id(side);
    const auto* driver = world.entities.find<Driver>(id);
    if (driver == nullptr || driver->fate == Outcome::kOpen) continue;
    auto& snake = world.entities.edit<Snake>(id);
    snake.heading = driver->heading;
    world.events.to_viewers_of(id, {Incident::Kind::kCrash, side, snake.head()});
    if (side == Side::kFirst) {
      world.edit_match().outcome = driver->fate;
    } else {
      send_rival_away(world);
    }
  }
}

// Tails first, since a head may take the cell of either.
void move_snakes(World& world) {
  if (world.match().outcome != Outcome::kOpen) return;
  ++world.edit_match().steps;
  const auto ids = world.entities.all<Snake>().ids();
  for (const Id id : ids) {
    auto& snake = world.entities.edit<Snake>(id);
    if (about_to_eat(world, id)) {
      snake.vacated = kNowhere;
      world.events.to_viewers_of(id, {Incident::Kind::kMeal, snake.side, world.fruit(snake.side)});
      world.entities.destroy(world.fruit_id(snake.side));
      if (snake.side == Side::kFirst) ++world.edit_match().score;
    } else {
      snake.vacated = snake.body.front();
      snake.body.erase(snake.body.begin());
      world.open.add(snake.vacated);
    }
  }
  for (const Id id : ids) {
    const Driver& driver = world.entities.get<Driver>(id);
    auto& snake = world.entities.edit<Snake>(id);
    snake.heading = driver.heading;
    snake.body.push_back(driver.target);
    world.open.remove(driver.target);
  }
}

void renew_fruit(World& world) {
  if (world.snake(Side::kFirst)->length() == world.board.cells()) {
    world.edit_match().outcome = Outcome::kWon;
  }
  for (const Side side : {Side::kFirst, Side::kRival}) {
    if (world.snake(side) == nullptr) world.entities.destroy(world.fruit_id(side));
    if (world.snake(side) == nullptr || world.fruit(side) != kNowhere) continue;
    const Fruit fruit{side, random_empty_cell(world, side)};
    if (fruit.cell == kNowhere) continue;
    world.fruit_id(side) =
        world.entities.spawn([&](World::Registry::Builder& entity) { entity.with(fruit); });
  }
}

}  // namespace coil::grid
