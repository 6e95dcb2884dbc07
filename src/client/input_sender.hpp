// The sending side of a client: it keeps time, stamps the steering, and sends heartbeats.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "client/lead_clock.hpp"
#include "protocol/input_queue.hpp"

namespace coil::client {

class InputSender {
 public:
  explicit InputSender(engine::Transport& transport) : transport_(&transport) {}

  // On each new link.
  void open(const std::string& token, double now_ms);

  template <class Message>
  void send(const Message& message) {
    protocol::ClientPacket::write(packet_, message);
    flush();
  }

  // What the server has said.
  void on_fresh_view(const protocol::FreshView& view, double now_ms);
  void on_tick(std::uint32_t tick, double now_ms);
  void hear(const protocol::Echo& echo, double now_ms) { clock_.hear(echo, now_ms); }

  // At any rate. It is sent when the clock next passes a tick, if it has changed.
  void steer(arena::Steer steer) { wanted_ = steer; }
  void forget_steering();
  // A client that has stopped drawing, as in a hidden tab, has stopped judging too.
  void note_judging(double now_ms) { judged_ms_ = now_ms; }

  // Moves the clock on, and sends what is due.
  void advance(double now_ms);

  // In ticks; 0 before the first view.
  double time() const { return time_; }
  // The steering on `tick`: what was sent, and past the clock what is wanted now.
  std::optional<arena::Steer> steering(std::uint32_t tick) const;

  double ping_ms() const { return clock_.ping_ms(); }
  bool link_is_poor(double now_ms) const;
  std::uint64_t inputs_sent() const { return inputs_sent_; }

 private:
  void write_heartbeat(double now_ms);
  void flush();

  engine::Transport* transport_;
  engine::BitWriter packet_;
  LeadClock clock_;
  bool started_ = false;
  double time_ = 0;
  std::uint32_t newest_tick_ = 0;

  std::optional<arena::Steer> wanted_;
  protocol::InputQueue sent_;
  std::uint64_t inputs_sent_ = 0;

  double opened_ms_ = 0;
  double heard_ms_ = 0;
  double beat_ms_ = 0;
  std::optional<double> judged_ms_;
};

}  // namespace coil::client
