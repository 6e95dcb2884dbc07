#include "client/input_sender.hpp"

namespace coil::client {
namespace {

// A heartbeat rides with an input if one goes in good time, since each packet costs the server a
// system call. Failing that it goes on the next tick, and in a hidden tab, which draws nothing, as
// a frame comes in.
constexpr double kBeatWithInputMs = 400;
constexpr double kBeatOnTickMs = 550;
constexpr double kBeatAnywayMs = 700;

constexpr double kSilenceMs = 350;

}  // namespace

void InputSender::open(const std::string& token, double now_ms) {
  started_ = false;
  opened_ms_ = heard_ms_ = beat_ms_ = now_ms;
  sent_.clear();
  protocol::ClientPacket::write(packet_, protocol::Hello{});
  send(protocol::Sit{token});
}

void InputSender::on_fresh_view(const protocol::FreshView& view, double now_ms) {
  newest_tick_ = view.tick;
  if (started_) return;
  started_ = true;
  clock_.start(view.tick, view.rules.tick_rate, now_ms - opened_ms_, now_ms);
  time_ = clock_.advance(newest_tick_, now_ms);
}

void InputSender::on_tick(std::uint32_t tick, double now_ms) {
  newest_tick_ = tick;
  heard_ms_ = now_ms;
  sent_.forget_before(tick);
  if (now_ms - beat_ms_ < kBeatAnywayMs) return;
  write_heartbeat(now_ms);
  flush();
}

void InputSender::forget_steering() {
  wanted_.reset();
  sent_.clear();
}

void InputSender::advance(double now_ms) {
  if (!started_) return;
  const auto last_tick = static_cast<std::uint64_t>(time_);
  time_ = clock_.advance(newest_tick_, now_ms);
  const auto tick = static_cast<std::uint64_t>(time_);
  const double since_beat_ms = now_ms - beat_ms_;

  bool beat = since_beat_ms >= kBeatAnywayMs;
  if (tick != last_tick) {
    const bool changed = wanted_ && wanted_ != sent_.due(UINT32_MAX);
    beat = since_beat_ms >= (changed ? kBeatWithInputMs : kBeatOnTickMs);
    // A heartbeat repeats the steering. That mends a dropped input, and keeps the reports coming.
    if (changed || (beat && wanted_)) {
      const protocol::Input input{static_cast<std::uint32_t>(tick), *wanted_};
      protocol::ClientPacket::write(packet_, input);
      sent_.push(input);
      ++inputs_sent_;
    }
  }
  if (beat) write_heartbeat(now_ms);
  flush();
}

std::optional<arena::Steer> InputSender::steering(std::uint32_t tick) const {
  return tick > time_ && wanted_ ? wanted_ : sent_.due(tick);
}

bool InputSender::link_is_poor(double now_ms) const {
  return started_ &&
         (now_ms - heard_ms_ > kSilenceMs + clock_.hitch_ms() || clock_.is_poor(now_ms));
}

void InputSender::write_heartbeat(double now_ms) {
  beat_ms_ = now_ms;
  const bool judging = judged_ms_ && now_ms - *judged_ms_ < kSilenceMs;
  protocol::ClientPacket::write(packet_,
                                protocol::Heartbeat{newest_tick_, stamp_of(now_ms), judging});
}

void InputSender::flush() {
  if (packet_.size_bits() == 0) return;
  transport_->send(packet_.bytes());
  packet_.clear();
}

}  // namespace coil::client
