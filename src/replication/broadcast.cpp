#include "replication/broadcast.hpp"

#include "arena/systems/crown.hpp"

namespace coil::replication {

void Broadcast::compile(int people, const Scoreboard::RatioOf& ratio_of, engine::Workers* workers) {
  const arena::World& world = match_.world();
  while (std::ssize(contexts_) < (workers != nullptr ? workers->count() : 1)) {
    contexts_.push_back({world, delta_, match_.state().profiles});
  }
  delta_.compile(world, match_.events().edited, workers);
  round_.update(match_);
  // A snake that has no rank yet is shown as last. On a short board that would be another snake's
  // row, so such a board is ranked again at once.
  const bool newcomer = !match_.events().births.empty() && scoreboard_.size() <= protocol::kLeaders;
  // A restored match is ranked on its first tick, wherever in the second that is.
  if (scoreboard_.version() == 0 || newcomer || is_ranking_tick(world)) {
    scoreboard_.update(world, match_.state().profiles, people, ratio_of);
  }
}

Link::Wrote Broadcast::write_to(Link& link, const Viewpoint& viewpoint, int worker) {
  const Link::Wrote wrote = link.write_tick(contexts_[worker], viewpoint, scoreboard_);
  if (!Link::has_world(wrote)) return wrote;
  link.splice(feed_.messages());
  round_.write(wrote == Link::Wrote::kFreshView, link.frame());
  return wrote;
}

}  // namespace coil::replication
