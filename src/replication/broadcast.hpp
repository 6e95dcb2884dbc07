// All that is encoded once a tick and shared by a match's viewers.
#pragma once

#include "match/match.hpp"
#include "replication/feed.hpp"
#include "replication/link.hpp"
#include "replication/round_broadcast.hpp"

namespace coil::replication {

class Broadcast {
 public:
  // The match must outlive it, and stay where it is.
  explicit Broadcast(const match::Match& match) : match_(match), delta_(match.world()) {}
  Broadcast(const Broadcast&) = delete;
  Broadcast& operator=(const Broadcast&) = delete;

  // After each step of the match.
  void compile(int people, const Scoreboard::RatioOf& ratio_of, engine::Workers* workers);

  // Adds the step to a link's frame. Each of the workers may call it at once, for another link.
  Link::Wrote write_to(Link& link, const Viewpoint& viewpoint, int worker);

  const Scoreboard& scoreboard() const { return scoreboard_; }
  const RoundBroadcast& round() const { return round_; }
  Feed& feed() { return feed_; }

 private:
  const match::Match& match_;
  TickDelta delta_;
  Scoreboard scoreboard_;
  RoundBroadcast round_;
  Feed feed_;
  std::vector<ViewContext> contexts_;  // by worker
};

}  // namespace coil::replication
