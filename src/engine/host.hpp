// The authority of a game: runs its rules, and keeps each player's copy up to date.
#pragma once

#include <concepts>
#include <utility>
#include <vector>

#include "engine/connection.hpp"
#include "engine/probe.hpp"
#include "engine/table.hpp"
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

  // The host uses the transport until disconnect(). The caller passes what arrives to receive().
  Player connect(Transport& transport) {
    const Player player = peers_.add({Connection(transport)});
    rules_.join(player);
    return player;
  }

  // Each tick reads the channel, and disconnects the player once the channel has closed.
  Player connect(Channel& channel) {
    const Player player = connect(static_cast<Transport&>(channel));
    peers_[player].channel = &channel;
    return player;
  }

  // A message that cannot be read closes the player's link.
  void receive(Player player, Bytes message) {
    if (!connected(player)) return;
    typename Rules::Input input;
    if (decode(message, input)) return rules_.hear(player, input);
    peers_[player].connection.close(CloseReason::kMalformed);
    disconnect(player);
  }

  // A player who has gone already is ignored.
  void disconnect(Player player) {
    if (!connected(player)) return;
    peers_.remove(player);
    rules_.leave(player);
  }

  bool connected(Player player) const { return peers_.has(player); }

  // Reads the channels, runs so many ticks (Frame::kMaxTicks at most), and sends each player one
  // frame.
  void tick(std::uint32_t count = 1, Probe* probe = nullptr) {
    peers_.each_removable([this](Player player, const Peer& peer) {
      Channel* channel = peer.channel;
      if (channel == nullptr) return;
      deliver_waiting(*channel, *this, player);
      if (channel->state() == Channel::State::kClosed) disconnect(player);
    });
    frame_.ticks = std::min(count, frame_.kMaxTicks);
    for (std::uint32_t i = 0; i < frame_.ticks; ++i) {
      ++rules_.world.tick;
      rules_.tick(probe);
    }
    for (const Player player : peers_.ids()) {
      send_frame(player, peers_[player]);
    }
    rules_.world.events.clear();
  }

  const Rules& rules() const { return rules_; }

 private:
  using Registry = typename WorldOf<Rules>::Registry;

  struct Peer {
    Connection connection;
    Channel* channel = nullptr;  // null if the caller delivers the messages
    Viewer<Registry> viewer;
  };

  void send_frame(Player player, Peer& peer) {
    if (peer.channel != nullptr && peer.channel->state() != Channel::State::kOpen) return;
    const Registry& entities = rules_.world.entities;
    const auto& events = rules_.world.events.waiting();
    saw_.clear();
    for (const auto& addressed : events) {
      saw_.push_back(peer.viewer.holds(addressed.entity));
    }
    roots_.clear();
    for (const Id id : entities.ids()) {
      if (!entities.parent(id) && sees(player, id)) roots_.push_back(id);
    }
    peer.viewer.look(entities, roots_, frame_.update);

    frame_.player = player;
    frame_.events.clear();
    for (std::size_t i = 0; i < events.size(); ++i) {
      const auto& [event, for_all, entity, addressee] = events[i];
      if (for_all || addressee == player || saw_[i] || peer.viewer.holds(entity)) {
        frame_.events.push_back(event);
      }
    }
    encode(frame_, peer.connection.frame());
    peer.connection.flush();
  }

  bool sees(Player player, Id root) const {
    if constexpr (requires { rules_.sees(player, root); }) return rules_.sees(player, root);
    return true;
  }

  Rules rules_;
  Table<Peer> peers_;

  Frame<WorldOf<Rules>> frame_;
  std::vector<Id> roots_;
  std::vector<bool> saw_;  // each event's entity, before this frame
};

}  // namespace coil::engine
