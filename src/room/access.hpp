// Whom a room keeps out, and why it has sent people away.
#pragma once

#include <deque>
#include <optional>
#include <string>

#include "engine/transport.hpp"
#include "match/identity.hpp"
#include "protocol/social_messages.hpp"

namespace coil::room {

// Why a seat was freed, for a player whose link was down just then and who comes back for it.
struct Dismissed {
  std::string token;
  engine::CloseReason reason = engine::CloseReason::kUnknownSeat;
  std::optional<protocol::Dismissal> note;
};

// Each list is oldest first, and forgets its oldest entry when it is full.
struct Access {
  void add_kick(const match::Identity& person, bool by_stand_in);
  bool is_kicked(const match::Identity& person) const;
  void add_dismissal(Dismissed entry);
  // Null for a token that is not listed.
  const Dismissed* dismissal_of(const std::string& token) const;

  std::deque<match::Identity> kicked;
  std::deque<match::Identity> kicked_by_stand_ins;  // forgotten when the owner comes back
  std::deque<Dismissed> dismissed;
  bool has_had_owner = false;  // nobody stands in for an owner who has yet to arrive
};

}  // namespace coil::room
