// Someone who asks a room for a seat.
#pragma once

#include <string>

#include "match/profile.hpp"
#include "room/result.hpp"

namespace coil::room {

struct Guest {
  std::string token;
  match::Profile profile;
  std::string identity;  // of the browser, and the same on each visit
  bool owner = false;
  bool watching = false;
  bool admin = false;
  bool ghost = false;  // an admin or a projector, who watches, and whom nobody sees
  match::AccountId account = 0;
  Tally tally;             // an account's record, and then what this seat adds
  bool projector = false;  // a ghost whose camera the director points

  match::Identity person() const { return match::Identity::of(identity, account); }
};

}  // namespace coil::room
