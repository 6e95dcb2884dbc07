// Ranks the snakes and draws the minimap, once for all viewers.
#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "arena/systems/crown.hpp"
#include "protocol/server_messages.hpp"

namespace coil::replication {

class Scoreboard {
 public:
  using RatioOf = std::function<std::int32_t(engine::Id snake)>;

  void update(const arena::World& world, const engine::Components<match::Profile>& profiles,
              int people, const RatioOf& ratio_of);

  // The standings, for a viewer who has those of version `held`, and the Rank of `own`.
  void write(std::uint32_t held, engine::Id own, engine::BitWriter& out) const;
  // It counts the updates. A viewer who has no standings holds version 0.
  std::uint32_t version() const { return version_; }

  // The living snake that ranks next below `id`. After the last, or no snake, comes the leader.
  engine::Id next_after(engine::Id id, const arena::World& world) const;

  // The snakes that the last update ranked.
  std::size_t size() const { return order_.size(); }

 private:
  // From 0; nothing for a snake born since the last update.
  std::optional<std::uint32_t> place_of(engine::Id id) const;

  struct Entry {
    arena::RankKey key;
    engine::Id id;
    std::int32_t kills;
    std::int32_t ratio;
  };

  std::vector<Entry> order_;
  std::vector<std::uint32_t> places_;  // by snake key
  std::uint32_t version_ = 0;
  protocol::Standings latest_;
  protocol::Standings previous_;
  protocol::StandingsUpdate update_;
  // latest_, encoded.
  engine::BitWriter from_nothing_;
  engine::BitWriter from_previous_;
};

}  // namespace coil::replication
