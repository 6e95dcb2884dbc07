// What a client tells whoever shows the game. Places are in the world; pixels are not its business.
#pragma once

#include "protocol/server_messages.hpp"

namespace coil::protocol {

class Frontend {
 public:
  virtual ~Frontend() = default;

  virtual void snake_appeared(SnakeKey /*key*/, const Profile& /*profile*/) {}
  virtual void snake_went(SnakeKey /*key*/, bool /*died*/) {}
  virtual void orb_went(engine::Point /*place*/, const arena::Orb& /*orb*/, bool /*eaten*/) {}
  // Not for one that has faded of age. One that drifts out of sight counts as eaten.
  virtual void rich_orb_went(engine::Id /*id*/, engine::Point /*place*/,
                             const arena::RichOrb& /*orb*/, bool /*eaten*/) {}
  // Also after each fresh view.
  virtual void camera_moved(const Camera& /*camera*/) {}

  virtual void hear(const Obituary& /*obituary*/) {}
  virtual void hear(const Standings& /*standings*/) {}
  virtual void hear(const Rank& /*rank*/) {}
  virtual void hear(const Seating& /*seating*/) {}
  virtual void hear(const NoSeat& /*refusal*/) {}
  virtual void hear(const Dismissal& /*dismissal*/) {}
  virtual void hear(const Kill& /*kill*/) {}
  virtual void hear(const Passage& /*passage*/) {}
  virtual void hear(const Party& /*party*/) {}
};

}  // namespace coil::protocol
