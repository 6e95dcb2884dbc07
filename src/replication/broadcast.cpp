#include "replication/broadcast.hpp"

#include <utility>

#include "arena/systems/crown.hpp"

namespace coil::replication {

void Broadcast::compile(int people, const Scoreboard::RatioOf& ratio_of) {
  const arena::World& world = match_.world();
  delta_.compile(world, match_.events().edited);
  // A snake that has no rank yet is shown as last. On a short board that would be another snake's
  // row, so such a board is ranked again at once.
  const bool newcomer = !match_.events().births.empty() && scoreboard_.size() <= protocol::kLeaders;
  // A restored match is ranked on its first tick, wherever in the second that is.
  if (!std::exchange(has_ranked_, true) || newcomer || is_ranking_tick(world)) {
    scoreboard_.update(world, match_.state().profiles, people, ratio_of);
  }
}

Link::Wrote Broadcast::write_to(Link& link, const Viewpoint& viewpoint, Counters& counters) {
  const Link::Wrote wrote = link.write_tick(context_, viewpoint, scoreboard_, counters);
  if (wrote != Link::Wrote::kNothing) link.splice(feed_.messages());
  return wrote;
}

}  // namespace coil::replication
