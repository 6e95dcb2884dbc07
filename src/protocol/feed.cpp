#include "protocol/feed.hpp"

#include <algorithm>
#include <utility>

namespace coil::protocol {
namespace {

constexpr float kPassageSeconds = 3;
constexpr float kKillsASecond = 1;
constexpr float kKillsAtOnce = 4;

}  // namespace

void Feed::note_passage(const Profile& who, bool joined) {
  std::optional<Passage>& passage = joined ? joined_ : left_;
  if (passage) {
    ++passage->others;
  } else {
    passage = {joined, Badge::of(who)};
  }
}

void Feed::begin_tick(const arena::World& world) {
  news_.clear();
  kill_allowance_ = std::min(kill_allowance_ + world.rules.per_tick(kKillsASecond), kKillsAtOnce);
  if (world.tick < next_passage_tick_ || !(joined_ || left_)) return;
  next_passage_tick_ = world.tick + world.rules.ticks(kPassageSeconds);
  for (std::optional<Passage>* passage : {&joined_, &left_}) {
    if (*passage) ServerPacket::write(news_, *std::exchange(*passage, std::nullopt));
  }
}

bool Feed::offer(const Kill& kill) {
  if (kill_allowance_ < 1) return false;
  --kill_allowance_;
  ServerPacket::write(news_, kill);
  return true;
}

}  // namespace coil::protocol
