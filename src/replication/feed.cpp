#include "replication/feed.hpp"

#include <algorithm>
#include <utility>

namespace coil::replication {
namespace {

constexpr float kNoticeSeconds = 3;
constexpr float kKillsASecond = 1;
constexpr float kKillsAtOnce = 4;

}  // namespace

void Feed::note_join_or_leave(const match::Profile& who, bool joined) {
  std::optional<protocol::JoinLeaveNotice>& notice = joined ? joined_ : left_;
  if (notice) {
    ++notice->others;
  } else {
    notice = {joined, match::Badge::of(who)};
  }
}

void Feed::begin_tick(const arena::World& world) {
  messages_.clear();
  kill_allowance_ = std::min(kill_allowance_ + world.rules.per_tick(kKillsASecond), kKillsAtOnce);
  if (world.tick < next_notice_tick_ || !(joined_ || left_)) return;
  next_notice_tick_ = world.tick + world.rules.ticks(kNoticeSeconds);
  for (std::optional<protocol::JoinLeaveNotice>* notice : {&joined_, &left_}) {
    if (*notice) protocol::ServerPacket::write(messages_, *std::exchange(*notice, std::nullopt));
  }
}

bool Feed::offer(const protocol::Kill& kill) {
  if (kill_allowance_ < 1) return false;
  --kill_allowance_;
  protocol::ServerPacket::write(messages_, kill);
  return true;
}

}  // namespace coil::replication
