#include "protocol/standings.hpp"

#include <bit>

namespace coil::protocol {
namespace {

void find_leader_update(const std::vector<Leader>& former, const Leader& leader,
                        LeaderUpdate& update) {
  const auto same = std::ranges::find_if(former, [&](const Leader& row) {
    return row.key == leader.key && row.badge == leader.badge && row.kills == leader.kills &&
           row.ratio == leader.ratio;
  });
  if (same == former.end()) {
    update.former_row.reset();
    update.leader = leader;
  } else {
    update.former_row = same - former.begin();
    update.growth = leader.mass - same->mass;
  }
}

}  // namespace

void find_update(const Standings* from, const Standings& to, StandingsUpdate& update) {
  const Standings nothing;
  const Standings& base = from != nullptr ? *from : nothing;
  update.from_nothing = from == nullptr;
  update.snakes = to.snakes;
  update.people = to.people;
  update.top.resize(to.top.size());
  for (std::size_t row = 0; row < to.top.size(); ++row) {
    find_leader_update(base.top, to.top[row], update.top[row]);
  }

  update.minimap_gaps.clear();
  int next_cell = 0;
  for (int row = 0; row < kMinimapCells; ++row) {
    for (std::uint32_t flips = base.minimap[row] ^ to.minimap[row]; flips != 0;
         flips &= flips - 1) {
      const int cell = row * kMinimapCells + std::countr_zero(flips);
      update.minimap_gaps.push_back(cell - next_cell);
      next_cell = cell + 1;
    }
  }
}

std::optional<Standings> updated(const Standings& last, const StandingsUpdate& update) {
  const Standings nothing;
  const Standings& base = update.from_nothing ? nothing : last;
  Standings next{{}, update.snakes, update.people, base.minimap};
  for (const LeaderUpdate& row : update.top) {
    if (row.former_row >= base.top.size()) return std::nullopt;
    Leader& leader = next.top.emplace_back(row.former_row ? base.top[*row.former_row] : row.leader);
    if (row.former_row) leader.mass = std::clamp(leader.mass + row.growth, 0, arena::kMaxMass);
  }

  int cell = -1;
  for (const std::uint16_t gap : update.minimap_gaps) {
    cell += gap + 1;
    if (cell >= kMinimapCells * kMinimapCells) return std::nullopt;
    next.minimap[cell / kMinimapCells] ^= 1U << cell % kMinimapCells;
  }
  return next;
}

}  // namespace coil::protocol
