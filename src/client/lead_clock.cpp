#include "client/lead_clock.hpp"

#include <algorithm>
#include <cmath>

#include "protocol/input_queue.hpp"

namespace coil::client {
namespace {

// The game runs this much faster or slower while the lead changes: too little to notice.
constexpr double kSlew = 0.08;
// A larger change would take seconds that way, and is made at once.
constexpr double kJumpMs = 150;
// What each report of a late input adds. Reports of early ones take it back, so the lead settles
// where the link's jitter just fits.
constexpr double kJitterStepTicks = 0.3;
// A busy page can make the first round trip look far longer than it is.
constexpr double kMaxFirstRoundTripMs = 300;
constexpr double kStallMs = 200;
constexpr double kMaxHitchMs = 1000;
constexpr double kPoorPingMs = 250;
constexpr double kTroubleMemoryMs = 3000;

}  // namespace

void LeadClock::start(std::uint32_t tick, int tick_rate, double round_trip_ms, double now_ms) {
  *this = {};
  ticks_per_ms_ = tick_rate / 1000.0;
  round_trips_ms_.fill(std::min(round_trip_ms, kMaxFirstRoundTripMs));
  time_ = tick + usual_lead();
  time_at_ms_ = now_ms;
}

double LeadClock::advance(std::uint32_t newest_tick, double now_ms) {
  const double elapsed_ms = std::max(now_ms - time_at_ms_, 0.0);
  const double fade = std::min(elapsed_ms / kTroubleMemoryMs, 1.0);
  hitch_ms_ = std::max(std::min(elapsed_ms, kMaxHitchMs), hitch_ms_ * (1 - fade));
  const double elapsed = elapsed_ms * ticks_per_ms_;
  time_at_ms_ = std::max(now_ms, time_at_ms_);
  const bool jump = std::abs(pending_) > kJumpMs * ticks_per_ms_;
  const double change = jump ? pending_ : std::clamp(pending_, -kSlew * elapsed, kSlew * elapsed);
  pending_ -= change;
  time_ += elapsed + change;

  // The clock waits for a silent server, and so falls behind if it was only the link that stalled.
  time_ = std::min(time_, newest_tick + protocol::kMaxLeadSeconds * 1000 * ticks_per_ms_);
  if (time_ < newest_tick) {
    time_ = newest_tick + usual_lead();
    pending_ = 0;
  }
  return time_;
}

void LeadClock::hear(const protocol::Echo& echo, double now_ms) {
  const double round_trip_ms = static_cast<std::uint16_t>(stamp_of(now_ms) - echo.stamp_ms);
  round_trips_ms_[echoes_++ % round_trips_ms_.size()] = round_trip_ms;
  // No lead would have helped in a stall, so it says nothing about the right one.
  if (round_trip_ms > ping_ms() + kStallMs) {
    const double link_ms = round_trip_ms - 2 * hitch_ms_;
    if (link_ms > ping_ms() + kStallMs) poor_until_ms_ = now_ms + kTroubleMemoryMs;
    return;
  }
  if (!echo.earliness) return;
  const auto [least, most] = *echo.earliness;
  if (most < 0) {
    pending_ = -most;
  } else if (least < 0) {
    pending_ = kJitterStepTicks;
  } else if (least > 0) {
    pending_ = kJitterStepTicks * 2 - least;
  }
}

double LeadClock::ping_ms() const {
  return std::ranges::min(round_trips_ms_);
}

bool LeadClock::is_poor(double now_ms) const {
  return now_ms < poor_until_ms_ || ping_ms() - 2 * hitch_ms_ > kPoorPingMs;
}

double LeadClock::usual_lead() const {
  return ping_ms() * ticks_per_ms_ + 1;
}

}  // namespace coil::client
