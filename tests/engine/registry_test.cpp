#include "engine/registry.hpp"

#include <string>
#include <vector>

#include <gmock/gmock.h>

#include "engine/physics.hpp"

namespace coil::engine {
namespace {

using ::testing::ElementsAre;

std::vector<std::string> steps;

struct Tag {
  static void note(const char* step, auto& registry, Id id) {
    int family = 0;
    const Id parent = registry.parent(id);
    registry.each_in_tree(parent ? parent : id, [&](Id /*id*/) { ++family; });
    steps.push_back(step + registry.template get<Tag>(id).name + std::to_string(family));
  }
  static void init(auto& registry, Id id) { note("init ", registry, id); }
  static void late_init(auto& registry, Id id) { note("late ", registry, id); }
  static void destroy(auto& registry, Id id) { note("end ", registry, id); }

  std::string name;
};

using Things = Registry<Tag, Transform, Physics>;

void make_family(Things::Builder& root) {
  root.with(Tag{"root"});
  root.child([](auto& child) { child.with(Tag{"a"}); });
  root.child([](auto& child) { child.with(Tag{"b"}); });
}

TEST(Registries, RunLateInitOnceTheTreeIsWholeAndDestroyWhileItStillIs) {
  steps.clear();
  Things things;
  things.destroy(things.spawn(make_family));
  EXPECT_THAT(steps, ElementsAre("init root1", "init a2", "init b3", "late root3", "late a3",
                                 "late b3", "end root3", "end a3", "end b3"));
  EXPECT_TRUE(things.ids().empty());
  EXPECT_EQ(things.all<Tag>().size(), 0);
}

TEST(Registries, KeepTheRestOfAFamilyWhenOneChildGoes) {
  Things things;
  const Id root = things.spawn(make_family);
  const Id first = things.child_with<Tag>(root);
  things.destroy(first);
  const Id stranger = things.spawn([](auto& entity) { entity.with(Tag{"c"}); });
  ASSERT_EQ(stranger.index, first.index);
  things.destroy(first);

  EXPECT_EQ(things.get<Tag>(things.child_with<Tag>(root)).name, "b");
  things.destroy(root);
  EXPECT_THAT(things.ids(), ElementsAre(stranger));
}

TEST(Transforms, AreTurnedScaledAndMovedByEveryAncestor) {
  Things things;
  const auto placed = [](Transform transform) {
    return [=](Things::Builder& entity) { entity.with(transform); };
  };
  const Id root = things.spawn(placed({{1000, 0}, kQuarterTurn, Transform::scale_of(2)}));
  const Id bare = things.spawn([](auto& /*entity*/) {}, root);
  const Id arm = things.spawn(placed({{100, 0}, kQuarterTurn}), bare);
  const Id hand = things.spawn(placed({{10, 0}, 0, Transform::scale_of(0.25F)}), arm);
  EXPECT_EQ(global_transform(things, arm), (Transform{{1000, 200}, kHalfTurn, 512}));
  EXPECT_EQ(global_transform(things, hand), (Transform{{980, 200}, kHalfTurn, 128}));
}

TEST(Motion, FollowsItsRatesAtAnyTickRateAndIsForeseen) {
  for (const int rate : {15, 30, 60}) {
    Transform transform;
    Physics physics = Physics::of({{100, -40}, {0, 20}, 0.5F}, rate);
    const Transform foreseen = foresee(transform, physics, static_cast<float>(4 * rate));
    for (int tick = 0; tick < 4 * rate; ++tick) {
      advance(transform, physics);
    }
    EXPECT_NEAR(to_units(transform.position.x), 400, 4);
    EXPECT_NEAR(to_units(transform.position.y), 0, 4);
    EXPECT_NEAR(transform.orientation / kAnglesPerRadian, 2, 0.02);
    EXPECT_LT(length(foreseen.position - transform.position), 2);
  }
}

TEST(Motion, AddsUpStepsThatAreEachTooSmallToShow) {
  Transform transform;
  Physics physics = Physics::of({{0.5F, -0.5F}}, 60);
  for (int tick = 0; tick < 600; ++tick) {
    advance(transform, physics);
  }
  EXPECT_NEAR(to_units(transform.position.x), 5, 0.05);
  EXPECT_NEAR(to_units(transform.position.y), -5, 0.05);
}

TEST(Motion, StopsAtTheEdgeOfTheCoordinates) {
  Transform transform{{kMaxCoordinate - 5, 0}, 0, Transform::kMaxScale};
  Physics physics{{kMaxCoordinate, -kMaxCoordinate}, {kMaxCoordinate, -kMaxCoordinate}};
  for (int tick = 0; tick < 1000; ++tick) {
    advance(transform, physics);
  }
  const Point corner{kMaxCoordinate, -kMaxCoordinate};
  EXPECT_EQ(transform.position, corner);
  EXPECT_EQ(foresee(transform, physics, 1e6F).position, corner);
  EXPECT_EQ(compose(transform, transform), transform);
}

}  // namespace
}  // namespace coil::engine
