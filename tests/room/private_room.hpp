// Sets up a private room, and brings about kills in it.
#pragma once

#include "tests/room/staging.hpp"

namespace coil::room {

inline RoomOptions private_room() {
  RoomOptions options = quiet_room();
  options.seats = 3;
  options.watching_seats = 2;
  options.party = true;
  return options;
}

// The name is also the token and the browser.
inline FakePlayer& admit(FakeGame& game, const std::string& name, bool owner,
                         bool watching = false) {
  FakePlayer& player = game.admit({name, {name}, name, owner, watching});
  game.run(0.6);
  return player;
}

// Of members, or of rows of scores.
std::vector<std::string> names_of(const auto& members) {
  std::vector<std::string> names;
  std::ranges::transform(members, std::back_inserter(names),
                         [](const auto& member) { return member.badge.name; });
  return names;
}

inline void run_into(FakeGame& game, FakePlayer& victim, FakePlayer& wall) {
  put(game, wall, arena::at(0, 300), 90, 1000);
  put(game, victim, arena::at(-60, 0), 0);
  game.run(0.6);
}

}  // namespace coil::room
