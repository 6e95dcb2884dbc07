// A room in the client's own process, joined by a link that is two queues.
#pragma once

#include <deque>
#include <vector>

#include "protocol/room.hpp"

namespace coil::protocol {

class LocalGame {
 public:
  // The client then opens its link with the guest's token.
  LocalGame(const RoomOptions& options, std::uint64_t seed, Guest guest);

  // Takes what the client has sent.
  void hear(engine::Bytes packet) { room_.receive(link_, packet); }

  // Runs the ticks that are due, and passes each frame to `deliver`. After a pause the game goes on
  // from where it was.
  template <class Deliver>
  void run_until(double now_ms, Deliver&& deliver) {
    const double tick_ms = 1000.0 / room_.world().rules.tick_rate;
    for (due_ms_ = std::max(due_ms_, now_ms - kMaxLateMs); due_ms_ <= now_ms; due_ms_ += tick_ms) {
      room_.tick();
      for (; !down_.frames.empty(); down_.frames.pop_front()) {
        deliver(engine::Bytes(down_.frames.front()));
      }
    }
  }

 private:
  static constexpr double kMaxLateMs = 250;

  struct Queue final : engine::Transport {
    void send(engine::Bytes frame) override { frames.emplace_back(frame.begin(), frame.end()); }
    void close(engine::CloseReason /*reason*/) override {}

    std::deque<std::vector<std::uint8_t>> frames;
  };

  Room room_;
  Queue down_;
  LinkId link_;
  double due_ms_ = 0;
};

}  // namespace coil::protocol
