// The authority of a game: runs its rules, and keeps each player's copy up to date.
#pragma once

#include <concepts>
#include <utility>
#include <vector>

#include "engine/probe.hpp"
#include "engine/viewer.hpp"
#include "engine/world.hpp"

namespace coil::engine {

// Rules may also have these two:
//
//   bool sees(Player, Id root) const;  // without it, everyone sees everything
//   static void follow(Registry&);     // the systems of a tick that players run too
template <class Rules>
concept GameRules =
    requires(Rules rules, Player player, typename Rules::Input input, Probe* probe) {
      rules.world.entities;  // an engine::World, or one derived from it
      rules.join(player);
      rules.leave(player);
      rules.hear(player, input);
      rules.tick(probe);
    };

template <GameRules Rules>
using WorldOf = decltype(Rules::world);

template <GameRules Rules>
class Host {
 public:
  explicit Host(Rules rules) : rules_(std::move(rules)) {}

  // The host uses the channel until disconnect(), or until a tick finds it closed.
  Player connect(Channel& channel) {
    const Player player = players_.create();
    seats_.add(player, {&channel});
    rules_.join(player);
    return player;
  }

  // A player who has gone already is ignored.
  void disconnect(Player player) {
    if (!connected(player)) return;
    seats_.remove(player);
    rules_.leave(player);
    players_.destroy(player);
  }

  bool connected(Player player) const { return seats_.has(player); }

  // Hears the players, runs so many ticks (Frame::kMaxTicks at most), and sends each one frame.
  void tick(std::uint32_t count = 1, Probe* probe = nullptr) {
    // Backwards, because a removal moves the last row into the gap.
    for (std::size_t row = seats_.size(); row-- > 0;) {
      const Player player = seats_.ids()[row];
      if (!listen(player, *seats_[player].channel)) disconnect(player);
    }
    frame_.ticks = std::min(count, frame_.kMaxTicks);
    for (std::uint32_t i = 0; i < frame_.ticks; ++i) {
      ++rules_.world.tick;
      rules_.tick(probe);
    }
    for (const Player player : seats_.ids()) {
      tell(player, seats_[player]);
    }
    rules_.world.events.clear();
  }

  const Rules& rules() const { return rules_; }

 private:
  using Registry = typename WorldOf<Rules>::Registry;
  // The rest wait in the channel, so that one player cannot hold a tick up.
  static constexpr int kMaxInputsInTick = 64;

  struct Seat {
    Channel* channel;
    Viewer<Registry> viewer;
  };

  // False once the player has gone.
  bool listen(Player player, Channel& channel) {
    for (int i = 0; i < kMaxInputsInTick; ++i) {
      const std::optional<Bytes> message = channel.receive();
      if (!message) break;
      typename Rules::Input input;
      if (!decode(*message, input)) {
        channel.close(CloseReason::kMalformed);
        return false;
      }
      rules_.hear(player, input);
    }
    return channel.state() != Channel::State::kClosed;
  }

  void tell(Player player, Seat& seat) {
    if (seat.channel->state() != Channel::State::kOpen) return;
    const Registry& entities = rules_.world.entities;
    const auto& events = rules_.world.events.waiting();
    saw_.clear();
    for (const auto& addressed : events) {
      saw_.push_back(seat.viewer.holds(addressed.entity));
    }
    roots_.clear();
    for (const Id id : entities.ids()) {
      if (!entities.parent(id) && sees(player, id)) roots_.push_back(id);
    }
    seat.viewer.look(entities, roots_, frame_.update);

    frame_.player = player;
    frame_.events.clear();
    for (std::size_t i = 0; i < events.size(); ++i) {
      const auto& [event, for_all, entity, addressee] = events[i];
      if (for_all || addressee == player || saw_[i] || seat.viewer.holds(entity)) {
        frame_.events.push_back(event);
      }
    }
    seat.channel->send(encode(frame_, bits_));
  }

  bool sees(Player player, Id root) const {
    if constexpr (requires { rules_.sees(player, root); }) return rules_.sees(player, root);
    return true;
  }

  Rules rules_;
  Entities players_;
  Components<Seat> seats_;

  Frame<WorldOf<Rules>> frame_;
  std::vector<Id> roots_;
  std::vector<bool> saw_;  // each event's entity, before this frame
  BitWriter bits_;
};

}  // namespace coil::engine
