// The loops that a tick spends its time in, each alone.
#include <benchmark/benchmark.h>

#include "arena/bot_game.hpp"
#include "arena/systems/eating.hpp"
#include "arena/systems/indexing.hpp"
#include "protocol/world_messages.hpp"

namespace coil {
namespace {

using namespace arena;

// After ten seconds of play, at the reference load's density and sizes.
Arena lived_in(std::size_t snakes) {
  Arena arena({.start_mass = 460, .world_area_per_snake = 0.7F}, snakes, 1);
  for (int tick = 0; tick < 300; ++tick) {
    fill_with_bots(arena, snakes);
    arena.tick();
  }
  return arena;
}

struct Coiled {
  explicit Coiled(std::int64_t segments) {
    rules.segments_small = rules.segments_large = static_cast<int>(segments);
    Arena arena(rules, 1, 1);
    const engine::Id id = arena.join({});
    snake = arena.world().snakes[id];
    body = arena.world().bodies[id];
    for (int tick = 0; tick < 1500; ++tick) {
      turn();
    }
  }

  void turn() {
    snake.steer = Steer::towards(snake.heading + 200);
    step(snake, body, rules);
  }

  Rules rules;
  Snake snake;
  Body body;
};

void step_a_snake(benchmark::State& state) {
  Coiled coiled(state.range());
  for ([[maybe_unused]] auto round : state) {
    coiled.turn();
  }
}

void hash_a_snake(benchmark::State& state) {
  const Coiled coiled(state.range());
  for ([[maybe_unused]] auto round : state) {
    benchmark::DoNotOptimize(hash_of(coiled.snake, coiled.body));
  }
}

void encode_a_body(benchmark::State& state) {
  Coiled coiled(state.range());
  engine::BitWriter writer;
  for ([[maybe_unused]] auto round : state) {
    writer.clear();
    serialize(writer, coiled.body);
  }
  state.counters["bytes"] = static_cast<double>(writer.bytes().size());
}

// One tick's work: list every piece, and then ask what each head may touch.
template <class Index>
void collision_index(benchmark::State& state) {
  const Arena arena = lived_in(state.range());
  const World& world = arena.world();
  const std::span<const Piece> pieces = world.pieces.items();

  Index index(world.bounds, pieces.size());
  std::size_t found = 0;
  for ([[maybe_unused]] auto round : state) {
    index.refill([&](const auto& add) { std::ranges::for_each(pieces, add); });
    found = 0;
    for (const engine::Id id : world.snakes.ids()) {
      index.visit(engine::Box::around(world.bodies[id].head(), world.snakes[id].radius),
                  [&](const Piece& /*piece*/) { ++found; });
    }
  }
  state.counters["found"] = static_cast<double>(found);
}

template <void (*kSystem)(World&)>
void one_system(benchmark::State& state) {
  Arena arena = lived_in(state.range());
  for ([[maybe_unused]] auto round : state) {
    kSystem(arena.world());
  }
}

BENCHMARK(step_a_snake)->Arg(10)->Arg(60)->Arg(400);
BENCHMARK(hash_a_snake)->Arg(60)->Arg(400);
BENCHMARK(encode_a_body)->Arg(60)->Arg(400);
BENCHMARK(collision_index<engine::ChunkGrid<Piece>>)->Arg(2000)->Unit(benchmark::kMicrosecond);
BENCHMARK(collision_index<engine::Quadtree<Piece>>)->Arg(2000)->Unit(benchmark::kMicrosecond);
BENCHMARK(one_system<index_bodies>)->Arg(2000)->Unit(benchmark::kMicrosecond);
BENCHMARK(one_system<eat_food>)->Arg(2000)->Unit(benchmark::kMicrosecond);

}  // namespace
}  // namespace coil
