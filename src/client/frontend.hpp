// What a client tells whoever shows the game. Places are in the world; pixels are not its business.
#pragma once

#include "protocol/server_messages.hpp"

namespace coil::client {

class Frontend {
 public:
  virtual ~Frontend() = default;

  virtual void snake_appeared(protocol::SnakeKey /*key*/, const match::Profile& /*profile*/) {}
  virtual void snake_went(protocol::SnakeKey /*key*/, bool /*died*/) {}
  virtual void orb_went(engine::Point /*place*/, const arena::Orb& /*orb*/, bool /*eaten*/) {}
  // Not for one that has faded of age. One that drifts out of sight counts as eaten.
  virtual void rich_orb_went(engine::Id /*id*/, engine::Point /*place*/,
                             const arena::RichOrb& /*orb*/, bool /*eaten*/) {}
  virtual void power_taken(protocol::SnakeKey /*key*/, arena::Power /*power*/) {}
  // Also after each fresh view.
  virtual void camera_moved(const protocol::Camera& /*camera*/) {}

  virtual void hear(const protocol::DeathNotice& /*death_notice*/) {}
  virtual void hear(const protocol::Standings& /*standings*/) {}
  virtual void hear(const protocol::Rank& /*rank*/) {}
  virtual void hear(const protocol::Seating& /*seating*/) {}
  virtual void hear(const protocol::NoSeat& /*refusal*/) {}
  virtual void hear(const protocol::Dismissal& /*dismissal*/) {}
  virtual void hear(const protocol::Kill& /*kill*/) {}
  virtual void hear(const protocol::JoinLeaveNotice& /*notice*/) {}
  virtual void hear(const protocol::Party& /*party*/) {}
  virtual void hear(const protocol::RoomInfo& /*info*/) {}
  virtual void hear(const protocol::RoundState& /*round*/) {}
  virtual void hear(const protocol::Scores& /*scores*/) {}
  virtual void hear(const protocol::SeriesScores& /*scores*/) {}
  virtual void hear(const protocol::OwnScore& /*own*/) {}
  virtual void hear(const protocol::TeamMap& /*map*/) {}
  virtual void hear(const protocol::Overview& /*overview*/) {}
};

}  // namespace coil::client
