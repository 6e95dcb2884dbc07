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
  // A new snake, or the old one again after a fresh view.
  virtual void took_control(SnakeKey /*key*/) {}
  virtual void died(const Obituary& /*obituary*/) {}
  virtual void standings_came(const Standings& /*standings*/) {}
  virtual void ranked(std::uint32_t /*place*/) {}
};

}  // namespace coil::protocol
