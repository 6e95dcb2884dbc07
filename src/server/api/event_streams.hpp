// What every stream of events starts from, and which room's chat a caller belongs to.
#pragma once

#include "server/api/call.hpp"
#include "server/http/streams.hpp"

namespace coil::server {

// With no subscriptions yet. It counts as a visit, and ends when the caller's rights do. Throws a
// Refusal if the caller's address has too many.
Audience audience_of(const Call& call);

// The person's seat in the room, or else one that their browser took as a guest before it logged in
// from another tab.
std::optional<Participant> own_seat(const Presence& presence, std::string_view room,
                                    const Person& person);
// Whether the caller names a room, yet lacks the cookie that every seat comes with.
bool lost_its_cookie(const Call& call, std::string_view room);
// For a caller who needs a seat in `room`, and has none.
Refusal no_seat(const Call& call, std::string_view room);

// The topic of what admins tell everyone (""), a room (its code), or one person (their id).
std::string notices_for(std::string_view whom);

}  // namespace coil::server
