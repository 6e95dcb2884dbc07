// What every stream of events starts from.
#pragma once

#include "server/api/call.hpp"
#include "server/http/streams.hpp"

namespace coil::server {

// With no subscriptions yet. It counts as a visit, and ends when the caller's rights do. Throws a
// Refusal if the caller's address has too many.
Audience audience_of(const Call& call);

// The topic of what admins tell everyone (""), a room (its code), or one person (their id).
std::string notices_for(std::string_view whom);

}  // namespace coil::server
