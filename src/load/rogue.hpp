// A player who keeps misbehaving in one way, and checks that the server answers as it should.
#pragma once

#include <array>
#include <string_view>

#include "load/player.hpp"

namespace coil::load {

enum class Mischief : std::uint8_t { kDrop, kStall, kGarble, kFlood, kStorm };

inline constexpr std::array<std::string_view, 5> kMischiefNames{"drops", "stalls", "malformed",
                                                                "floods", "storms"};

class Rogue {
 public:
  Rogue(Field& field, int number);

  void update();

  Mischief mischief() const { return mischief_; }
  // How often it has misbehaved, and then been let back into the game.
  std::uint64_t episodes() const { return episodes_; }

 private:
  enum class Phase : std::uint8_t { kJoining, kPlaying, kMisbehaving, kAway };

  void enter(Phase phase, double seconds);
  void misbehave();
  void check_outcome();
  void send_garbage();
  void fail(std::string_view what);

  Field& field_;
  Tally uncounted_;
  Mischief mischief_;
  Player player_;
  engine::Random random_;
  Phase phase_ = Phase::kAway;
  double until_ms_ = 0;
  std::uint64_t views_before_ = 0;
  bool misbehaved_ = false;
  std::uint64_t episodes_ = 0;
};

}  // namespace coil::load
