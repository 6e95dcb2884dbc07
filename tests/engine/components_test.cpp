#include "engine/components.hpp"

#include <map>

#include "engine/random.hpp"
#include "tests/property.hpp"

namespace coil::engine {
namespace {

TEST(Entities, AStaleIdMatchesNothingAfterItsIndexIsReused) {
  Entities entities;
  Components<int> values;
  const Id old = entities.create();
  values.add(old, 1);
  values.remove(old);
  entities.destroy(old);

  const Id heir = entities.create();
  values.add(heir, 2);
  ASSERT_EQ(heir.index, old.index);
  EXPECT_FALSE(entities.alive(old));
  EXPECT_EQ(values.find(old), nullptr);

  entities.destroy(old);
  values.remove(old);
  EXPECT_TRUE(entities.alive(heir));
  EXPECT_EQ(values[heir], 2);
  EXPECT_FALSE(entities.alive(Id{}));
}

TEST(Components, HoldWhatAMapWouldUnderAnyAddsAndRemoves) {
  testing::for_seeds(20, [](std::uint64_t seed) {
    Random random(seed);
    Entities entities;
    Components<int> values;
    std::map<int, Id> model;
    for (int value = 0; value < 300; ++value) {
      if (model.empty() || random.chance(0.6F)) {
        values.add(model[value] = entities.create(), value);
      } else {
        const auto victim = std::next(model.begin(), random.below(static_cast<int>(model.size())));
        values.remove(victim->second);
        entities.destroy(victim->second);
        model.erase(victim);
      }
    }
    ASSERT_EQ(values.size(), model.size());
    for (std::size_t row = 0; row < values.size(); ++row) {
      EXPECT_EQ(values.ids()[row], model.at(values.rows()[row]));
      EXPECT_EQ(values[values.ids()[row]], values.rows()[row]);
    }
  });
}

}  // namespace
}  // namespace coil::engine
