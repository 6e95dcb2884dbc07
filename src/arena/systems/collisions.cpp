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

// The neck always overlaps the head, so it does not count as running into oneself.
std::int32_t neck_segments(const Snake& snake, const Rules& rules) {
  return 2 + 3 * snake.radius / size_of(snake.mass, rules).spacing;
}

// The deepest contact of a head with a body. Ties go by place, which no id or join order affects.
std::optional<Contact> find_contact(const World& world, Id id, const Snake& snake, Point head) {
  std::optional<Contact> deepest;
  world.pieces.visit(engine::Box::around(head, snake.radius), [&](const Piece& piece) {
    std::int32_t first = piece.first;
    if (piece.snake == id) {
      if (!world.rules.self_collision) return;
      first = std::max(first, neck_segments(snake, world.rules));
    }
    const Snake& other = world.snakes[piece.snake];
    if (other.shielded()) return;
    const Body& body = world.bodies[piece.snake];
    for (std::int32_t i = first; i < piece_end(body, piece.first); ++i) {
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

std::optional<Death> judge(const World& world, std::size_t row) {
  const Id id = world.snakes.ids()[row];
  const Snake& snake = world.snakes.rows()[row];
  const Point head = world.bodies.rows()[row].head();
  // Leaving escapes no collision, but being cleared is nobody's kill.
  const std::optional<Cause> doom = world.lives.rows()[row].doom;
  if (doom == Cause::kCleared) return Death{id, {}, *doom};

  if (const auto contact = snake.shielded() ? std::nullopt : find_contact(world, id, snake, head)) {
    if (contact->other == id) return Death{id, {}, Cause::kSelf};
    const auto both_radii = static_cast<float>(snake.radius + world.snakes[contact->other].radius);
    const bool head_on = length(contact->other_head - head) <= both_radii;
    return Death{id, contact->other, head_on ? Cause::kHeadOn : Cause::kSnake};
  }
  if (world.border.inset(head) <= static_cast<float>(snake.radius)) {
    return Death{id, {}, Cause::kBorder};
  }
  return doom ? std::optional(Death{id, {}, *doom}) : std::nullopt;
}

}  // namespace

void find_collisions(World& world) {
  for (std::size_t row = 0; row < world.snakes.size(); ++row) {
    look_ahead(world, row, [&](Point head) { world.pieces.prefetch({head, head}); });
    if (const auto death = judge(world, row)) world.deaths.push_back(*death);
  }
}

}  // namespace coil::arena
