// One tick's steering, which is nearly all of a recording. A person's snake takes one bit, and a
// few more if its steering changes.
#pragma once

#include <optional>
#include <vector>

#include "arena/state_codec.hpp"
#include "arena/world.hpp"

namespace coil::replay {

// It learns how far each snake tends to turn, so a block is read from its start, by a new one.
class SteeringCodec {
 public:
  static bool covers(const arena::World& world, engine::Id snake) {
    return world.snakes.has(snake) && !world.bots.has(snake);
  }

  void reset() { std::ranges::fill(turns_, kUsualTurn); }

  // `steer` holds the new steering, if there is any, of a snake that it covers.
  template <class Stream>
  bool serialize(Stream& stream, const arena::World& world, engine::Id snake,
                 std::optional<arena::Steer>& steer) {
    bool changes = steer && *steer != world.snakes[snake].steer;
    if (!stream.flag(changes)) return false;
    if (!changes) return true;

    constexpr std::int32_t kHeadings = 1 << arena::kHeadingBits;
    const arena::Steer was = world.snakes[snake].steer;
    const arena::Steer next = steer.value_or(was);
    if (snake.index >= turns_.size()) turns_.resize(world.entities.index_count(), kUsualTurn);
    arena::AdaptiveCode& code = turns_[snake.index];
    std::int32_t turn =
        engine::turn_between(was.angle(), next.angle()) >> (16 - arena::kHeadingBits);
    // A turn of 0 says that the boost changes, and the real turn follows.
    std::int32_t first = next.boost == was.boost ? turn : 0;
    if (!code.serialize(stream, first, 0) || (first == 0 && !code.serialize(stream, turn, 0)))
      return false;
    const auto heading =
        static_cast<std::uint16_t>((was.heading + (first == 0 ? turn : first)) & (kHeadings - 1));
    steer = {heading, was.boost != (first == 0)};
    return true;
  }

 private:
  static inline const arena::AdaptiveCode kUsualTurn{8};

  std::vector<arena::AdaptiveCode> turns_;  // by the index of the snake's id
};

}  // namespace coil::replay
