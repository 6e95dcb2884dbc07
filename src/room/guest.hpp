// Someone who asks a room for a seat, and how a room tells one person from another.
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
  bool ghost = false;  // an admin who watches, and whom nobody sees
  match::AccountId account = 0;
  Tally tally;  // an account's record, and then what this seat adds

  // Whether either is this guest's. A kick goes by this, so logging in or out does not escape one.
  bool uses(const std::string& browser, match::AccountId other_account) const {
    return (!browser.empty() && identity == browser) ||
           (other_account != 0 && account == other_account);
  }

  // Two accounts that take turns at one browser are two people.
  bool is_same_person(const Guest& other) const {
    if (ghost || other.ghost) return false;
    if (account != 0 && other.account != 0) return account == other.account;
    return uses(other.identity, 0);
  }
};

}  // namespace coil::room
