// The sender of a request: a browser, and the account that it is logged in to, if any.
#pragma once

#include <string>

#include "net/address.hpp"
#include "room/result.hpp"

namespace coil::server {

struct Person {
  std::string browser;  // a hash of its cookie, which may be shown
  match::AccountId account = 0;
  net::Address address;
  std::string login;  // the hash of its token
  bool admin = false;

  // Identifies the account if there is one, and otherwise the browser.
  std::string id() const { return account != 0 ? 'a' + std::to_string(account) : 'g' + browser; }
};

}  // namespace coil::server
