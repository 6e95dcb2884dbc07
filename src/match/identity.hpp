// How a match tells one person from another.
#pragma once

#include <cstdint>
#include <string_view>

#include "engine/hash.hpp"

namespace coil::match {

using AccountId = std::int64_t;  // 0 for a guest

struct Identity {
  std::uint64_t browser = 0;  // a hash, so that a match holds nothing that names a browser
  AccountId account = 0;

  static Identity of(std::string_view browser, AccountId account) {
    return {browser.empty() ? 0 : engine::hash_bytes(std::span(browser)), account};
  }

  // Whether the two share a browser or an account. A kick goes by this, so logging in or out does
  // not escape one.
  bool overlaps(const Identity& other) const {
    return same_browser(other) || (account != 0 && account == other.account);
  }

  // Two accounts that take turns at one browser are two people.
  bool is_same_person(const Identity& other) const {
    return account != 0 && other.account != 0 ? account == other.account : same_browser(other);
  }

  bool same_browser(const Identity& other) const {
    return browser != 0 && browser == other.browser;
  }
  friend bool operator==(const Identity&, const Identity&) = default;
};

}  // namespace coil::match
