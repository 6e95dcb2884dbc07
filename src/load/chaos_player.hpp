// A player who keeps misbehaving in one way, and checks how the server responds.
#pragma once

#include <array>
#include <string_view>

#include "load/player.hpp"

namespace coil::load {

enum class ChaosKind : std::uint8_t { kDrop, kStall, kMalformed, kFlood, kStorm };

inline constexpr std::array<std::string_view, 5> kChaosKindNames{"drops", "stalls", "malformed",
                                                                 "floods", "storms"};

class ChaosPlayer {
 public:
  ChaosPlayer(LoadContext& context, int number);

  void update();

  ChaosKind kind() const { return kind_; }
  // How often it has misbehaved, and then been let back into the game.
  std::uint64_t recoveries() const { return recoveries_; }

 private:
  enum class Phase : std::uint8_t { kJoining, kPlaying, kMisbehaving, kAway };

  void enter(Phase phase, double seconds);
  void misbehave();
  void check_outcome();
  void send_garbage();
  void fail(std::string_view what);

  LoadContext& context_;
  Counters uncounted_;
  ChaosKind kind_;
  Player player_;
  engine::Random random_;
  Phase phase_ = Phase::kAway;
  double until_ms_ = 0;
  std::uint64_t views_before_ = 0;
  bool misbehaved_ = false;
  std::uint64_t recoveries_ = 0;
};

}  // namespace coil::load
