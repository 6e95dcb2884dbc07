#include "server/api/code_lookup.hpp"

#include "server/text.hpp"

namespace coil::server {

std::variant<RoomSummary, Response> CodeLookup::find(std::string_view typed, const Caller& caller) {
  const Clock::time_point now = Clock::now();
  // A right code is refused as well, or the refusal would tell a guesser all that they asked.
  if (!wrong_codes_.would_allow(caller.address, now)) {
    return over_limit_.refuse(caller, "limits.wrong_codes_per_minute");
  }
  if (const auto room = rooms_.find(lower_case(trimmed(typed)))) return *room;
  wrong_codes_.allow(caller.address, now);
  return denial_response(Denial::kNoSuchRoom);
}

}  // namespace coil::server
