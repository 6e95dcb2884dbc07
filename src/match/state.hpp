// All that a match holds besides its mode: what commands and the mode's hooks read and write.
#pragma once

#include <cstdint>
#include <vector>

#include "arena/arena.hpp"
#include "match/bot_settings.hpp"
#include "match/player.hpp"

namespace coil::match {

struct Birth {
  PlayerId player = 0;
  engine::Id snake;
};

// What the last step did, besides the world's own lists of deaths and food changes.
struct Events {
  std::vector<Birth> births;       // of players' snakes
  std::vector<engine::Id> edited;  // snakes that changed other than by moving and eating
  bool round_started = false;
  bool round_ended = false;
};

struct State {
  arena::World& world() { return arena.world(); }
  const arena::World& world() const { return arena.world(); }

  // Null if there is no such player.
  Player* find(PlayerId id);
  const Player* find(PlayerId id) const;
  // Null for a snake that is no player's.
  Player* owner_of(engine::Id snake);

  // Ignores an id that is taken.
  void add_player(Player player);
  // With a mass of 0, the rules decide.
  void spawn(Player& player, std::int32_t mass = 0);

  arena::Arena arena;
  BotSettings bots;
  // For bots' names and skins. It is apart from the world's, so that looks decide nothing.
  engine::Random cosmetic_random;

  std::vector<Player> players;   // by id
  std::vector<Player> departed;  // who have left the running round with a score, best first
  std::vector<Player> results;   // of the last round, best first

  // Both are by snake. A dead snake's entries last until the next step.
  engine::Components<Profile> profiles;
  engine::Components<PlayerId> owners;  // absent for a filler bot, and 0 for an abandoned snake

  Events events;
};

}  // namespace coil::match
