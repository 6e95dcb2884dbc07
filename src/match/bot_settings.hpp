// How many bots keep a match lively, and how well they play.
#pragma once

#include <cstdint>

namespace coil::match {

// Saved rooms hold these numbers, so they never change.
enum class BotMix : std::uint8_t { kEasy = 0, kMedium = 1, kHard = 2, kMixed = 3 };

struct BotSettings {
  static constexpr int kMaxCount = 2000;

  int count = 24;
  // If false, each person who plays takes the place of one bot.
  bool stay = false;
  BotMix mix = BotMix::kMixed;

  friend bool operator==(const BotSettings&, const BotSettings&) = default;
};

}  // namespace coil::match
