// A game whose host is in the player's own process. It is the remote game over a link in memory, so
// a frontend cannot tell the two apart.
#pragma once

#include <utility>

#include "engine/local_host.hpp"
#include "engine/remote_game.hpp"

namespace coil::engine {

template <GameRules Rules>
class LocalGame {
 public:
  explicit LocalGame(Rules rules) : host_(std::in_place, std::move(rules)) {}

  void send(const typename Rules::Input& input) { player_.send(input); }

  // Runs so many ticks, which a Ticker can count, and tells the frontend what came of them.
  template <class Frontend>
  void tick(Frontend& frontend, std::uint32_t count = 1) {
    host_.tick(count);
    player_.update(frontend);
  }

  const auto& entities() const { return player_.entities(); }
  Player player() const { return player_.player(); }

 private:
  LocalHost<Host<Rules>> host_;
  RemoteGame<Rules> player_{host_.player_end()};
};

}  // namespace coil::engine
