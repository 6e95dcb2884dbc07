// The state of the round, its scores and the teams' places, encoded once for all viewers.
#pragma once

#include <vector>

#include "match/match.hpp"
#include "replication/shared_message.hpp"

namespace coil::replication {

class RoundBroadcast {
 public:
  // After each step of the match.
  void update(const match::Match& match);

  void write(bool fresh, engine::BitWriter& out) const;

  // Whether own_score() may have changed on this tick.
  bool has_ranked() const { return has_ranked_; }
  protocol::OwnScore own_score(match::PlayerId player) const;

 private:
  struct Entry {
    const match::Player* player;
    bool left;
  };
  using Table = std::vector<std::pair<match::PlayerId, protocol::Figures>>;  // by player

  void rank_round(const match::Match& match);
  void rank_series(const match::State& state);

  SharedMessage<protocol::RoundState> state_;
  SharedMessage<protocol::Scores> scores_;         // for a fresh viewer
  SharedMessage<protocol::Scores> scores_update_;  // for one who has the last
  SharedMessage<protocol::SeriesScores> series_;
  SharedMessage<protocol::TeamMap> team_map_;
  std::vector<Entry> order_;  // only used during an update
  Table round_figures_;
  Table series_figures_;
  std::vector<match::PlayerId> winners_;  // sorted
  bool has_ranked_ = false;
  bool has_started_ = false;
};

}  // namespace coil::replication
