// A player's side of a game whose host is at the other end of a channel.
#pragma once

#include "engine/host.hpp"
#include "engine/mirror.hpp"

namespace coil::engine {

template <GameRules Rules>
class RemoteGame {
 public:
  using Registry = typename WorldOf<Rules>::Registry;

  explicit RemoteGame(Channel& channel) : channel_(channel) {}

  void send(const typename Rules::Input& input) {
    if (state() == Channel::State::kOpen) channel_.send(encode(input, bits_));
  }

  // Applies the frames that have come. The frontend is that of engine/mirror.hpp, and may also have
  // `void heard(const Event&)`. A frame that makes no sense closes the channel.
  template <class Frontend>
  void update(Frontend& frontend) {
    while (!broken_) {
      const std::optional<Bytes> message = channel_.receive();
      if (!message) return;
      Frame<WorldOf<Rules>> frame;
      broken_ = !decode(*message, frame) || !apply(frame, frontend);
      if (broken_) channel_.close(CloseReason::kMalformed);
    }
  }

  const Registry& entities() const { return entities_; }
  // Null until the first frame.
  Player player() const { return player_; }
  Channel::State state() const { return broken_ ? Channel::State::kClosed : channel_.state(); }

 private:
  template <class Frontend>
  bool apply(const Frame<WorldOf<Rules>>& frame, Frontend& frontend) {
    player_ = frame.player;
    if constexpr (requires { Rules::follow(entities_); }) {
      for (std::uint32_t i = 0; i < frame.ticks; ++i) {
        Rules::follow(entities_);
      }
    }
    if (!Mirror<Registry>::apply(frame.update, entities_, frontend)) return false;
    for (const auto& event : frame.events) {
      if constexpr (requires { frontend.heard(event); }) frontend.heard(event);
    }
    return true;
  }

  Channel& channel_;
  Registry entities_;
  Player player_;
  bool broken_ = false;
  BitWriter bits_;
};

}  // namespace coil::engine
