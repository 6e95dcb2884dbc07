#include "protocol/round_messages.hpp"

#include <algorithm>
#include <utility>

namespace coil::protocol {

void omit_known_badges(const Scores& last, Scores& next) {
  for (ScoreRow& row : next.top) {
    const auto known = std::ranges::find(last.top, row.id, &ScoreRow::id);
    row.sends_badge = known == last.top.end() || known->badge != row.badge;
  }
}

void restore_badges(const Scores& last, Scores& next) {
  for (ScoreRow& row : next.top) {
    const auto known = std::ranges::find(last.top, row.id, &ScoreRow::id);
    if (!std::exchange(row.sends_badge, true) && known != last.top.end()) row.badge = known->badge;
  }
}

}  // namespace coil::protocol
