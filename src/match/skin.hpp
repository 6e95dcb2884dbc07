// How a snake looks. None of it affects play.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace coil::match {

inline constexpr std::uint32_t kMaxPatternColours = 8;

// Saved rooms hold places in these lists, so a new choice goes at the end.
inline constexpr auto kTrails =
    std::to_array<std::string_view>({"none", "sparkle", "smoke", "fire", "ice", "electric",
                                     "rainbow", "bubbles", "glitch", "void", "confetti"});
inline constexpr auto kMarkings = std::to_array<std::string_view>(
    {"none", "spots", "diamonds", "tiger", "racer", "stars", "neon"});
inline constexpr auto kEyes = std::to_array<std::string_view>(
    {"plain", "sleepy", "fierce", "cat", "cyclops", "starry", "shades"});
inline constexpr auto kHats = std::to_array<std::string_view>(
    {"none", "party", "cap", "flower", "propeller", "top_hat", "viking", "wizard", "halo"});
inline constexpr auto kBursts = std::to_array<std::string_view>(
    {"plain", "confetti", "bubbles", "frost", "fireworks", "black_hole"});

// A colour is a place in the page's palette: a ring of arena::kRingHues, and then neutrals.
struct Skin {
  std::uint8_t head = 0;
  std::vector<std::uint8_t> body{0};  // repeats along it; never empty
  // Each of these is a place in its list.
  std::uint8_t trail = 0;
  std::uint8_t markings = 0;
  std::uint8_t eyes = 0;
  std::uint8_t hat = 0;
  std::uint8_t burst = 0;  // at its death

  friend bool operator==(const Skin&, const Skin&) = default;
};

// A part of a skin that is one of a list.
struct SkinPart {
  std::string_view key;
  std::uint8_t Skin::* choice;
  std::span<const std::string_view> choices;
};

inline constexpr auto kSkinParts = std::to_array<SkinPart>({
    {"trail", &Skin::trail, kTrails},
    {"markings", &Skin::markings, kMarkings},
    {"eyes", &Skin::eyes, kEyes},
    {"hat", &Skin::hat, kHats},
    {"burst", &Skin::burst, kBursts},
});

template <class Stream>
bool serialize(Stream& stream, Skin& skin) {
  const auto part = [&](const SkinPart& one) {
    return stream.varint(skin.*one.choice, static_cast<std::uint32_t>(one.choices.size()) - 1, 0);
  };
  return stream.bits(skin.head, 8) && stream.length(skin.body, kMaxPatternColours) &&
         !skin.body.empty() &&
         std::ranges::all_of(skin.body, [&](auto& colour) { return stream.bits(colour, 8); }) &&
         std::ranges::all_of(kSkinParts, part);
}

bool fits_the_wire(const Skin& skin);

// For a bot, or a player who has chosen none: two or three colours that go together.
Skin random_skin(std::uint64_t seed);

}  // namespace coil::match
