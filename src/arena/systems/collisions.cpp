#include "arena/systems/collisions.hpp"

#include <optional>
#include <tuple>

#include "arena/systems/indexing.hpp"

namespace coil::arena {
namespace {

using engine::Id;
using engine::Point;

struct Contact {
  Id other;
  float gap = 0;
  Point other_head;
};

// The deepest contact of a head with a body. Ties go by place, which no id or join order affects.
std::optional<Contact> find_contact(const World& world, Id id, const Snake& snake, Point head) {
  std::optional<Contact> deepest;
  const engine::Box head_box = engine::Box::around(head, snake.radius);
  world.pieces.visit(head_box, [&](const Piece& piece) {
    if (piece.snake == id && !world.rules.self_collision) return;
    const Snake& other = world.snakes[piece.snake];
    const std::int32_t first =
        std::max<std::int32_t>(piece.first, first_deadly_link(other, snake, world.rules));
    const Body& body = world.bodies[piece.snake];
    const engine::Box in_reach = head_box.grown(other.radius + 1);
    for (std::int32_t i = first; i < piece_end(body, piece); ++i) {
      const Point start = body.points[i];
      if (!engine::Box{start, start}.including(body.points[i + 1]).touches(in_reach)) continue;
      const Contact contact{piece.snake, gap_to_link(head, snake.radius, other, body, i),
                            body.head()};
      if (contact.gap > 0) continue;
      if (!deepest ||
          std::tie(contact.gap, contact.other_head) < std::tie(deepest->gap, deepest->other_head)) {
        deepest = contact;
      }
    }
  });
  return deepest;
}

Death crash_into(const World& world, Id id, Id other) {
  if (other == id) return {id, {}, Cause::kSelf};
  const auto both_radii = static_cast<float>(world.snakes[id].radius + world.snakes[other].radius);
  const bool head_on = length(world.bodies[other].head() - world.bodies[id].head()) <= both_radii;
  return {id, other, head_on ? Cause::kHeadOn : Cause::kSnake};
}

std::optional<Death> judge(const World& world, std::size_t row) {
  const Id id = world.snakes.ids()[row];
  const Snake& snake = world.snakes.rows()[row];
  const Point head = world.bodies.rows()[row].head();
  // Leaving escapes no collision, but an admin's doing is nobody's kill.
  const Life& life = world.lives.rows()[row];
  const std::optional<Cause> pending_death = life.pending_death;
  if (pending_death && overrides_collision(*pending_death)) return Death{id, {}, *pending_death};

  if (snake.solid() && !life.judges_itself) {
    if (const auto contact = find_contact(world, id, snake, head)) {
      return crash_into(world, id, contact->other);
    }
  }
  if (pending_death && world.entities.alive(life.pending_killer))
    return crash_into(world, id, life.pending_killer);
  if (!snake.frozen && world.border.inset(head) <= static_cast<float>(snake.radius)) {
    return Death{id, {}, Cause::kBorder};
  }
  return pending_death ? std::optional(Death{id, {}, *pending_death}) : std::nullopt;
}

}  // namespace

void find_collisions(World& world) {
  world.found_deaths.collect(
      world.workers, world.snakes.size(), [&](std::size_t row, auto& deaths) {
        look_ahead(world, row, [&](Point head) { world.pieces.prefetch({head, head}); });
        if (const auto death = judge(world, row)) deaths.push_back(*death);
      });
  world.found_deaths.each([&](const Death& death) { world.deaths.push_back(death); });
}

}  // namespace coil::arena
