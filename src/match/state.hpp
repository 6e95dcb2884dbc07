// All that a match holds besides its mode: what commands and the mode's hooks read and write.
#pragma once

#include <cstdint>
#include <vector>

#include "arena/arena.hpp"
#include "match/bot_settings.hpp"
#include "match/player.hpp"
#include "match/round.hpp"

namespace coil::match {

struct Birth {
  PlayerId player = 0;
  engine::Id snake;
};

// What the last step did, besides the world's own lists of deaths and food changes.
struct Events {
  std::vector<Birth> births;       // of players' snakes
  std::vector<engine::Id> edited;  // snakes that changed other than by moving and eating
  bool teams_edited = false;       // other than by a spawn
  bool results_edited = false;     // after the round
  bool field_cleared = false;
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
  // For a snake that is no player's, these are 0 and nobody.
  PlayerId owner_id_of(engine::Id snake) const;
  Identity identity_of(engine::Id snake) const;

  // Ignores an id that is taken.
  void add_player(Player player);
  // With a mass of 0, the rules decide.
  void spawn(Player& player, std::int32_t mass = 0);

  // Gives points to the player, and to their team.
  void award(Player& player, std::int32_t points);
  // Ends every snake on the next tick, with no death and no food. Nobody spawns on that tick.
  void clear_field();

  arena::Arena arena;
  BotSettings bots;
  // For bots' names and skins. It is apart from the world's, so that looks decide nothing.
  engine::Random cosmetic_random;

  ModeSettings settings;
  Round round;
  Series series;

  std::vector<Player> players;    // by id
  std::vector<Player> departed;   // who have left the running round with a score, best first
  std::vector<Player> results;    // of the last round, best first
  std::vector<Player> standings;  // the people of the series, best first

  // Both are by snake. A dead snake's entries last until the next step.
  engine::Components<Profile> profiles;
  engine::Components<PlayerId> owners;  // absent for a filler bot, and 0 for an abandoned snake

  Events events;
};

}  // namespace coil::match
