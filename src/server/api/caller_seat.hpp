// Finds the caller's seat in the room that a request names.
#pragma once

#include "server/api/call.hpp"
#include "server/node/room_lookup.hpp"

namespace coil::server {

// The person's seat in the room, or else one that their browser took as a guest before it logged in
// from another tab.
std::optional<Participant> own_seat(const Presence& presence, std::string_view room,
                                    const Person& person);
// Whether the caller names a room, yet lacks the cookie that every seat comes with.
bool lacks_browser_cookie(const Call& call, std::string_view room);
// For a caller who needs a seat in `room`, and has none.
Refusal no_seat(const Call& call, std::string_view room);

// For Route::node.
std::string node_of_room_in_body(const RoomLookup& room_lookup, const Call& call);

}  // namespace coil::server
