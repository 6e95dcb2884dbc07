// Ranks the snakes and draws the minimap, once for all viewers.
#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "arena/world.hpp"
#include "protocol/server_messages.hpp"

namespace coil::replication {

class Scoreboard {
 public:
  using RatioOf = std::function<std::int32_t(engine::Id snake)>;

  void update(const arena::World& world, const engine::Components<match::Profile>& profiles,
              int people, const RatioOf& ratio_of);

  // The Standings, and the Rank of `own`.
  void write(engine::Id own, engine::BitWriter& out) const;

  // The living snake that ranks next below `id`. After the last, or no snake, comes the leader.
  engine::Id next_after(engine::Id id, const arena::World& world) const;

  // The snakes that the last update ranked.
  std::size_t size() const { return order_.size(); }

 private:
  // From 0; nothing for a snake born since the last update.
  std::optional<std::uint32_t> place_of(engine::Id id) const;

  struct Entry {
    std::int32_t mass;
    engine::Id id;
    std::int32_t kills;
    std::int32_t ratio;
  };

  std::vector<Entry> order_;
  std::vector<std::uint32_t> places_;  // by snake key
  protocol::Standings latest_;
  engine::BitWriter standings_;  // latest_, encoded
};

}  // namespace coil::replication
