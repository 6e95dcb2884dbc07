#include "replication/link.hpp"

#include <utility>

#include "replication/danger.hpp"

namespace coil::replication {
namespace {

// Twice what an honest client sends, and saved up for longer than a link may stay silent, so that
// the burst after a stall is no offence.
constexpr std::uint64_t kPacketsPerTick = 2;
constexpr float kBurstSeconds = 10;

// In a row. One is forgotten each second.
constexpr std::uint32_t kOffencesForgiven = 60;
// A client's clock stops long before it is this far past the last frame that it has had.
constexpr float kImpossibleLeadSeconds = 10;
// A little over two heartbeats.
constexpr float kJudgingSeconds = 1.5F;

constexpr float kMaxLagSeconds = 2;
// A fresh view is the one costly thing that a client can ask for.
constexpr float kFreshViewSeconds = 1;

}  // namespace

Link::Link(engine::Transport& transport, const arena::World& world, HasView has_view)
    : connection_(transport),
      state_(has_view == HasView::kYes ? State::kNeedsView : State::kNoView),
      opened_tick_(world.tick) {}

bool Link::allow_packet(const arena::World& world) {
  const std::uint64_t now = world.tick * kPacketsPerTick;
  const std::uint64_t spent = std::max(allowance_spent_, now) + 1;
  if (spent > now + world.rules.ticks(kBurstSeconds) * kPacketsPerTick) return false;
  allowance_spent_ = spent;
  return true;
}

bool Link::tolerate_offence(const arena::World& world) {
  forgiven_tick_ = std::max(forgiven_tick_, world.tick) + world.rules.tick_rate;
  return forgiven_tick_ <= world.tick + kOffencesForgiven * world.rules.tick_rate;
}

Link::Timing Link::accept(const protocol::Input& input, const arena::World& world) {
  const std::uint32_t next_tick = world.tick + 1;
  const auto early = static_cast<std::int32_t>(
      std::clamp<std::int64_t>(std::int64_t{input.tick} - next_tick, -protocol::Earliness::kLimit,
                               protocol::Earliness::kLimit));
  const protocol::Earliness so_far = earliness_.value_or(protocol::Earliness{early, early});
  earliness_ = {std::min(so_far.least, early), std::max(so_far.most, early)};

  if (early > world.rules.ticks(kImpossibleLeadSeconds)) return Timing::kImpossible;
  if (early > world.rules.ticks(protocol::kMaxLeadSeconds)) return Timing::kTooEarly;
  inputs_.push({std::max(input.tick, next_tick), input.steer});
  return early >= 0 ? Timing::kInTime : Timing::kLate;
}

void Link::accept(const protocol::Heartbeat& heartbeat, const arena::World& world) {
  judging_until_tick_ = heartbeat.judging ? world.tick + world.rules.ticks(kJudgingSeconds) : 0;
  applied_tick_ = std::max(applied_tick_, heartbeat.applied_tick);
  stamp_ms_ = heartbeat.stamp_ms;
}

bool Link::refresh() {
  return std::exchange(state_, State::kNeedsView) != State::kNeedsView;
}

std::optional<arena::Steer> Link::steer(std::uint32_t tick) {
  inputs_.forget_before(tick);
  return inputs_.due(tick);
}

Link::Wrote Link::write_tick(ViewContext& context, const Viewpoint& viewpoint,
                             const Scoreboard& scoreboard) {
  const std::uint32_t tick = context.world.tick;
  const arena::Rules& rules = context.world.rules;
  engine::BitWriter& frame = connection_.frame();
  if (state_ == State::kPaused || state_ == State::kNoView ||
      (state_ == State::kNeedsView && tick < next_view_tick_)) {
    return Wrote::kNothing;
  }
  const Wrote wrote = state_ == State::kNeedsView ? Wrote::kFreshView : Wrote::kTick;

  if (state_ == State::kNeedsView) {
    view_.write_fresh(context, viewpoint, frame);
    state_ = State::kStreaming;
    applied_tick_ = tick;
    next_view_tick_ = tick + rules.ticks(kFreshViewSeconds);
    next_standings_tick_ = tick;
    standings_version_ = 0;
    urgent_ = true;
  } else if (std::int64_t{tick} - applied_tick_ > rules.ticks(kMaxLagSeconds)) {
    // Kernel buffers would hide a stalled reader for minutes at these rates.
    write(protocol::Pause{});
    state_ = State::kPaused;
    return Wrote::kPause;
  } else {
    view_.write_tick(context, viewpoint, frame);
  }

  if (tick >= next_standings_tick_) {
    scoreboard.write(std::exchange(standings_version_, scoreboard.version()),
                     viewpoint.own ? viewpoint.snake : engine::Id{}, frame);
    next_standings_tick_ = tick - tick % rules.tick_rate + rules.tick_rate;
  }
  if (stamp_ms_) {
    protocol::ServerPacket::write(frame, protocol::Echo{*stamp_ms_, earliness_});
    stamp_ms_.reset();
    earliness_.reset();
  }
  return wrote;
}

bool Link::is_urgent(const arena::World& world, const Viewpoint& viewpoint) {
  if (urgent_ || !viewpoint.own) return urgent_;
  if (world.tick >= next_danger_tick_) {
    next_danger_tick_ = world.tick + world.rules.ticks(kDangerSeconds);
    in_danger_ = is_in_danger(world, viewpoint.snake);
  }
  return in_danger_;
}

std::size_t Link::flush() {
  urgent_ = false;
  return connection_.flush();
}

void Link::close(engine::CloseReason reason, Counters& counters) {
  counters.count_frame(flush());
  ++counters.closed[reason];
  connection_.close(reason);
}

}  // namespace coil::replication
