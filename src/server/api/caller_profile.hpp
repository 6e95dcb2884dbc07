// The name and the skin that a caller plays under.
#pragma once

#include "match/profile.hpp"
#include "server/api/call.hpp"

namespace coil::server {

// From the body's `name` and `skin`. An account always plays under its own name, and nobody else
// does. Throws a Refusal if the caller may not play, or not under that name.
match::Profile caller_profile(const Call& call, const Fields& body);

}  // namespace coil::server
