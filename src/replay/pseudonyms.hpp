// Small numbers that stand for browsers and accounts. A match only asks which are the same, so it
// plays alike with these, and a recording identifies nobody.
#pragma once

#include <cstdint>
#include <map>
#include <utility>

#include "match/identity.hpp"

namespace coil::replay {

class Pseudonyms {
 public:
  match::Identity of(const match::Identity& real) {
    return {number_of({false, real.browser}), number_of({true, real.account})};
  }

  // Forgets those that have not been asked for since the last call.
  void forget_unused() { older_ = std::exchange(used_, {}); }

 private:
  using Key = std::pair<bool, std::uint64_t>;

  std::uint32_t number_of(Key key) {
    if (key.second == 0) return 0;
    std::uint32_t& number = used_[key];
    if (number == 0) number = older_[key];
    if (number == 0) number = ++last_;
    return number;
  }

  std::map<Key, std::uint32_t> used_;
  std::map<Key, std::uint32_t> older_;
  std::uint32_t last_ = 0;
};

}  // namespace coil::replay
