#include "server/admin/world_map.hpp"

#include <fmt/format.h>

namespace coil::server {
namespace {

constexpr std::size_t kMostBodyPoints = 6000;
constexpr std::size_t kMostMappedOrbs = 2500;

int whole_units(std::int32_t subunits) {
  return subunits / engine::kSubunits;
}

void add_place(std::vector<int>& list, engine::Point place) {
  list.insert(list.end(), {whole_units(place.x), whole_units(place.y)});
}

std::vector<int> outline_snakes(const arena::World& world) {
  const int most_links =
      std::clamp<int>(kMostBodyPoints / std::max<std::size_t>(world.snakes.size(), 1) - 1, 1, 60);
  std::vector<int> list;
  for (const engine::Id id : world.snakes.ids()) {
    const arena::Body& body = world.bodies[id];
    const int links = std::min(most_links, body.count - 1);
    list.insert(list.end(), {world.lives[id].hue, world.bots.has(id) ? 0 : 1, links + 1});
    for (int link = 0; link <= links; ++link) {
      add_place(list, body.points[link * (body.count - 1) / links]);
    }
  }
  return list;
}

}  // namespace

WorldMap::WorldMap(const room::Room& room)
    : border(room.world().border),
      snakes(outline_snakes(room.world())),
      chunks(room.world().food.chunks().clamp(engine::ChunkRange::over(border.box()))),
      tree_bounds(room.world().crowd.bounds()) {
  const arena::World& world = room.world();
  std::size_t all_orbs = 0;
  chunks.each([&](engine::Chunk chunk) {
    all_orbs += chunk_orbs.emplace_back(world.food.orbs(chunk).size());
  });
  const std::size_t stride = 1 + all_orbs / kMostMappedOrbs;
  std::size_t slot = 0;
  chunks.each([&](engine::Chunk chunk) {
    const auto held = world.food.orbs(chunk);
    for (; slot < held.size(); slot += stride) {
      add_place(orbs, held[slot].place(chunk));
    }
    slot -= held.size();
  });

  world.crowd.each_cell([&](bool split) { tree += split ? '1' : '0'; });
  for (const arena::SpawnTrial& trial : world.spawn_trials.latest()) {
    add_place(spawns, trial.place);
    spawns.push_back(trial.chosen ? 1 : 0);
  }
}

std::string WorldMap::json() const {
  return fmt::format(
      R"({{"type":"world","round":{},"half_width":{},"half_height":{},"snakes":[{}],"orbs":[{}],)"
      R"("chunks":{{"size":{},"column":{},"row":{},"columns":{},"orbs":[{}]}},)"
      R"("tree":{{"reach":{},"cells":"{}"}},"spawns":[{}]}})",
      border.shape == arena::Shape::kCircle, whole_units(border.half_width),
      whole_units(border.half_height), fmt::join(snakes, ","), fmt::join(orbs, ","),
      engine::kChunkUnits, chunks.low.column, chunks.low.row, chunks.columns(),
      fmt::join(chunk_orbs, ","), whole_units(tree_bounds.high.x), tree, fmt::join(spawns, ","));
}

}  // namespace coil::server
