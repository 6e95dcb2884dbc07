#include "engine/chunk_grid.hpp"
#include "engine/quadtree.hpp"
#include "engine/random.hpp"
#include "engine/visibility.hpp"
#include "tests/property.hpp"

namespace coil::engine {
namespace {

struct Item {
  Box box;
  int number;
};

Box random_box(Random& random, std::int32_t spread, std::int32_t size) {
  const Point low{random.between(-spread, spread), random.between(-spread, spread)};
  return {low, {low.x + random.below(size), low.y + random.below(size)}};
}

bool overlap(const Box& a, const Box& b) {
  return a.low.x <= b.high.x && b.low.x <= a.high.x && a.low.y <= b.high.y && b.low.y <= a.high.y;
}

template <class Index>
void finds_exactly_what_touches(std::uint64_t seed) {
  Random random(seed);
  Index index(Box::around({}, 5 * kChunkSize), 0);
  index.refill([](const auto& add) { add(Item{Box::around({}, kChunkSize), -1}); });

  // From all in one spot to well outside the bounds.
  const std::int32_t spread = 1 << random.between(4, 18);
  std::vector<Item> items(400);
  for (int number = 0; number < 400; ++number) {
    items[number] = {random_box(random, spread, kChunkSize), number};
  }
  index.refill([&](const auto& add) { std::ranges::for_each(items, add); });
  for (int query = 0; query < 30; ++query) {
    const Box box = random_box(random, spread + kChunkSize, 2 * kChunkSize);
    std::vector<int> found;
    std::vector<int> expected;
    index.visit(box, [&](const Item& item) { found.push_back(item.number); });
    for (const Item& item : items) {
      if (overlap(item.box, box)) expected.push_back(item.number);
    }
    if constexpr (std::is_same_v<Index, ChunkGrid<Item>>) {
      std::vector<const Item*> space;
      ASSERT_TRUE(std::ranges::equal(index.find_all(box, space), found, {}, &Item::number));
    }
    std::ranges::sort(found);
    ASSERT_EQ(found, expected);
  }
}

TEST(ChunkGrid, FindsExactlyWhatTouchesTheBox) {
  testing::for_seeds(60, finds_exactly_what_touches<ChunkGrid<Item>>);
}

TEST(Quadtree, FindsExactlyWhatTouchesTheBox) {
  testing::for_seeds(60, finds_exactly_what_touches<Quadtree<Item>>);
}

Sight sight_at(std::int32_t x) {
  const Box inner = Box::around({x, 0}, 2 * kChunkSize);
  return {inner, inner.grown(kChunkSize / 4)};
}

TEST(Sight, WaveringOnAChunksEdgeChangesNothing) {
  const ChunkRange held = sight_at(100).chunks(sight_at(-100).chunks({}));
  EXPECT_EQ(sight_at(-100).chunks(held), held);
  EXPECT_EQ(sight_at(100).chunks(held), held);
}

TEST(Sight, MovingOnDropsTheChunksBehind) {
  const ChunkRange held = sight_at(kChunkSize * 21 / 2).chunks(sight_at(0).chunks({}));
  EXPECT_EQ(held.low.column, 8);
  EXPECT_EQ(held.high.column, 12);
}

}  // namespace
}  // namespace coil::engine
