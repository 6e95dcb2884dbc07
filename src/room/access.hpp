// Whom a room lets in or keeps out, and why it has sent people away.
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
  // For someone who has been let in, and so may come back to a room that is locked.
  void add_admitted(const match::Identity& person);
  bool is_admitted(const match::Identity& person) const;
  void set_co_host(const match::Identity& person, bool co_host);
  bool is_co_host(const match::Identity& person) const;
  void add_dismissal(Dismissed entry);
  // Null for a token that is not listed.
  const Dismissed* dismissal_of(const std::string& token) const;

  std::deque<match::Identity> kicked;
  std::deque<match::Identity> kicked_by_stand_ins;  // forgotten when the owner comes back
  std::deque<Dismissed> dismissed;
  bool has_had_owner = false;  // nobody stands in for an owner who has yet to arrive
  std::deque<match::Identity> admitted;
  std::deque<match::Identity> co_hosts;
};

}  // namespace coil::room
