#include "agent/remote_agent.hpp"

#include "arena/systems/indexing.hpp"
#include "arena/systems/prop_taking.hpp"

namespace coil::agent {
namespace {

// Fills a world that has the bounds of the replica's window. Returns the own snake.
engine::Id copy_game(const client::Replica& replica, const client::Prediction& prediction,
                     arena::World& world) {
  world.tick = static_cast<std::uint32_t>(prediction.time());
  world.border = replica.border();
  replica.window.each([&](engine::Chunk chunk) {
    for (const client::SeenOrb& seen : replica.orbs_in(chunk)) {
      world.food.add(seen.orb.place(chunk), seen.orb.mass, seen.orb.hue, 0);
    }
  });
  world.props = replica.props;
  arena::index_props<arena::RichOrb>(world.props, world.rich_orb_grid);
  arena::index_props<arena::PowerUp>(world.props, world.power_up_grid);

  engine::Id own;
  for (const client::PredictedSnake& predicted : prediction.snakes()) {
    const engine::Id id = world.entities.create();
    world.snakes.add(id, predicted.last().snake);
    world.bodies.add(id, predicted.last().body);
    if (predicted.own()) own = id;
  }
  index_bodies(world);
  return own;
}

}  // namespace

std::optional<View> RemoteAgent::look(double now_ms) {
  const client::Replica& replica = client_.replica();
  if (!client_.in_sync() || replica.own() == nullptr || replica.rules.paused) return std::nullopt;
  client_.predict(now_ms);
  const engine::Box bounds{replica.window.low.corner(), replica.window.high.corner()};
  arena::World& world = world_.emplace(replica.rules, replica.snakes.size(), 0, bounds);
  const engine::Id own = copy_game(replica, client_.prediction(), world);
  seen_heading_ = world.snakes[own].heading;
  has_died_since_view_ = false;

  View view{arena::observe(world, own)};
  if (round_.phase != match::RoundPhase::kRunning) return view;
  view.ticks_left = round_.ticks_until(round_.phase_deadline, world.tick);
  if (const std::optional<match::Zone>& zone = round_.zones[0]) {
    world.goal = {zone->centre, zone->radius};
  }
  return view;
}

void RemoteAgent::act(const Action& action) {
  if (!has_died_since_view_) client_.steer(action.steer_from(seen_heading_));
}

void RemoteAgent::hear(const protocol::DeathNotice& notice) {
  // The notice comes again on each new link.
  if (!std::exchange(has_died_since_view_, true)) deaths_.push_back(notice);
}

}  // namespace coil::agent
