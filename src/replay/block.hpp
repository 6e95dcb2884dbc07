// A stretch of a recording: the commands of its ticks, and now and then a keyframe to start from.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "match/state.hpp"
#include "replay/file.hpp"

namespace coil::replay {

// Builds with the same id can play each other's recordings. Any other needs the file's own module.
std::uint32_t playback_id();

// Whom a camera can follow: a player's id, or below 0 a snake that is no player's.
using Subject = std::int32_t;

inline Subject subject_of(const match::State& state, engine::Id snake) {
  const match::PlayerId owner = state.owner_id_of(snake);
  return owner != 0 ? static_cast<Subject>(owner) : -1 - static_cast<Subject>(snake.index);
}

// So that a timeline can show the kills without playing the game.
struct KillMark {
  std::uint32_t tick = 0;  // of the block, from 1
  Subject killer = 0;
  Subject victim = 0;
  std::uint32_t names = 0;  // the place of the killer's name; the victim's is next
};

struct Block {
  std::uint32_t ticks = 0;
  // A snapshot of the match before the first tick. Its names are the first of `names`.
  std::string keyframe;
  bool jumps = false;  // the keyframe does not follow from the last block, as after a pause
  std::string commands;
  std::vector<KillMark> kills;
  std::uint64_t hash = 0;  // of the match after the last tick, if a round ended there
  std::vector<Name> names;
};

Part to_part(const Block& block);
std::optional<Block> to_block(Part part);

}  // namespace coil::replay
