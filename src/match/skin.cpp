#include "match/skin.hpp"

#include "arena/orb.hpp"
#include "engine/random.hpp"

namespace coil::match {

bool fits_the_wire(const Skin& skin) {
  const auto is_listed = [&](const SkinPart& part) {
    return skin.*part.choice < part.choices.size();
  };
  return !skin.body.empty() && skin.body.size() <= kMaxPatternColours &&
         std::ranges::all_of(kSkinParts, is_listed);
}

Skin random_skin(std::uint64_t seed) {
  engine::Random random(seed);
  const auto main = static_cast<std::uint8_t>(random.below(arena::kRingHues));
  const auto turned = [&](int by) {
    return static_cast<std::uint8_t>((main + by) % arena::kRingHues);
  };
  const std::uint8_t near = turned(random.between(18, 36));
  const std::uint8_t far = turned(arena::kRingHues / 2);
  const auto neutral = static_cast<std::uint8_t>(arena::kRingHues);
  const std::array<std::vector<std::uint8_t>, 5> patterns{{
      {main, main, near},
      {main, near},
      {main, main, main, neutral},
      {main, main, far, main, main, near},
      {main, turned(10), turned(20), turned(30), turned(40), turned(30), turned(20), turned(10)},
  }};
  return {main, patterns[random.below(patterns.size())]};
}

}  // namespace coil::match
