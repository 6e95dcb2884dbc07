#include "client/kill_cam.hpp"

#include <algorithm>

namespace coil::client {
namespace {

constexpr std::size_t kSegments = 6;  // of a second each
constexpr float kSlowSeconds = 0.6F;
constexpr double kSlowPace = 0.4;
// A page that stalls does not skip the moment that the replay is for.
constexpr double kMaxStepMs = 200;

}  // namespace

void KillCamBuffer::keep(const Replica& replica, engine::Bytes frame) {
  if (empty() ||
      replica.tick - segments_.back().start.tick >= std::uint32_t(replica.rules.tick_rate)) {
    if (segments_.size() == kSegments) segments_.pop_front();
    segments_.push_back({replica});
  }
  segments_.back().frames.emplace_back(frame.begin(), frame.end());
}

KillCam::KillCam(const KillCamBuffer& buffer, std::uint32_t fatal_tick)
    : replica_(buffer.segments_.front().start), fatal_tick_(fatal_tick), time_(replica_.tick) {
  for (const KillCamBuffer::Segment& segment : buffer.segments_) {
    frames_.insert(frames_.end(), segment.frames.begin(), segment.frames.end());
  }
}

bool KillCam::advance(double now_ms, Frontend& frontend) {
  bool changed = !advanced_ms_;
  const double elapsed_ms = std::clamp(now_ms - advanced_ms_.value_or(now_ms), 0.0, kMaxStepMs);
  advanced_ms_ = now_ms;
  const bool slow = time_ < fatal_tick_ && fatal_tick_ - time_ < replica_.rules.ticks(kSlowSeconds);
  time_ += elapsed_ms * replica_.rules.tick_rate / 1000 * (slow ? kSlowPace : 1);

  while (time_ >= replica_.tick + 1) {
    if (frames_.empty()) return false;
    const bool applied = protocol::ServerPacket::read(frames_.front(), [&](const auto& message) {
      if constexpr (WorldMessage<decltype(message)>) return replica_.apply(message, frontend);
      return true;
    });
    if (!applied) return false;
    frames_.pop_front();
    changed = true;
  }
  prediction_.update(replica_, changed, {.time = time_}, now_ms);
  return true;
}

}  // namespace coil::client
