// What one player's screen shows, which is all that a policy may know of the game.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <span>

#include "arena/border.hpp"
#include "arena/food.hpp"
#include "arena/goal.hpp"
#include "arena/piece.hpp"
#include "arena/props.hpp"
#include "arena/rules.hpp"
#include "arena/snake.hpp"
#include "engine/chunk_grid.hpp"
#include "engine/components.hpp"
#include "engine/prefetch.hpp"

namespace coil::arena {

// Lengths in this file are in subunits.
struct VisibleSegment {
  engine::Id snake;
  engine::Point position;
  std::int32_t radius;  // of the snake's head: the tail's taper is not applied
};

struct VisibleHead {
  engine::Id snake;
  engine::Point position;
  std::int32_t radius;
  engine::Angle heading;
  std::int32_t speed;  // subunits a second
  bool boosting;
  bool solid;  // false while the snake is shielded or frozen
};

struct VisibleOrb {
  engine::Point position;
  std::int32_t mass;
};

// The view is the square that reaches `size().view` to each side of the own head. A query takes a
// `reach`, which is measured the same way, and never reports anything whose centre is outside the
// view. Queries report in no particular order, so a policy must not depend on the order.
//
// An observation copies nothing. It is valid until the world changes. Get one from observe().
class Observation {
 public:
  static constexpr std::int32_t kWholeView = engine::kMaxCoordinate;
  static constexpr std::int32_t kOrbCellSize = 128 * engine::kSubunits;

  // The stores that queries search. An observation never hands them out.
  struct Sources {
    const Rules& rules;
    std::uint32_t tick;
    const Border& border;
    const engine::Components<Snake>& snakes;
    const engine::Components<Body>& bodies;
    const engine::ChunkGrid<Piece>& pieces;
    const Food& food;
    const Props& props;
    const engine::ChunkGrid<PropPlace>& rich_orb_grid;
    const engine::ChunkGrid<PropPlace>& power_up_grid;
    const std::optional<Goal>& goal;
  };

  Observation(const Sources& sources, engine::Id id, const Snake& snake, const Body& body)
      : sources_(sources),
        id_(id),
        snake_(snake),
        body_(body),
        head_(body.head()),
        size_(size_of(snake.mass, sources.rules)) {
    size_.view = view_of(snake, size_, sources.rules);
  }

  const Rules& rules() const { return sources_.rules; }
  std::uint32_t tick() const { return sources_.tick; }
  const Border& border() const { return sources_.border; }

  const std::optional<Goal>& goal() const { return sources_.goal; }

  // The own snake.
  engine::Id id() const { return id_; }
  const Snake& snake() const { return snake_; }
  const Body& body() const { return body_; }
  engine::Point head() const { return head_; }
  const Size& size() const { return size_; }

  // The part of the view that is within `reach`.
  engine::Box view(std::int32_t reach = kWholeView) const {
    return engine::Box::around(head_, std::min(reach, size_.view));
  }

  // Reports the opponents' segments and heads whose edge is within `reach`. A head is also a
  // segment. With a `Stride` of 2, only every second segment and the tail are reported.
  template <int Stride, class OnSegment, class OnHead>
  void visit_snakes(std::int32_t reach, OnSegment&& on_segment, OnHead&& on_head) const {
    visit_side<Stride>(Side::kOpponents, reach, on_segment, on_head);
  }

  // As visit_snakes(), for the other snakes of the own team.
  template <class OnSegment, class OnHead>
  void visit_team_mates(std::int32_t reach, OnSegment&& on_segment, OnHead&& on_head) const {
    if (snake_.team != 0) visit_side<1>(Side::kTeamMates, reach, on_segment, on_head);
  }

  template <class OnOrb>
  void visit_orbs(std::int32_t reach, OnOrb&& on_orb) const {
    const engine::Box box = view(reach);
    each_food_chunk(box, [&](engine::Chunk chunk, std::span<const Orb> orbs) {
      // Whether an orb is in the box is a coin toss, so the orbs are sifted without a branch.
      std::array<std::uint8_t, kMaxOrbsInChunk> slots;
      std::size_t count = 0;
      for (std::size_t slot = 0; slot < orbs.size(); ++slot) {
        slots[count] = static_cast<std::uint8_t>(slot);
        count += box.contains(orbs[slot].place(chunk)) ? 1 : 0;
      }
      for (const std::uint8_t slot : std::span(slots).first(count)) {
        on_orb(VisibleOrb{orbs[slot].place(chunk), orbs[slot].mass});
      }
    });
  }

  // Adds up the orbs in view in a grid of square cells, which is aligned with the world. Reports
  // each cell that holds at least `min_mass` as one orb at its centre. `min_mass` must be above 0.
  template <class OnCell>
  void visit_orb_cells(std::int32_t min_mass, OnCell&& on_cell) const {
    constexpr int kAcross = engine::kChunkSize / kOrbCellSize;
    // A cell lies within one chunk, so its sum cannot overflow.
    static_assert(std::int64_t{kMaxOrbsInChunk} * kMaxMass <= INT32_MAX);
    const engine::Box box = view();
    each_food_chunk(box, [&](engine::Chunk chunk, std::span<const Orb> orbs) {
      std::array<std::int32_t, kAcross * kAcross> masses;
      // Returns the mass of the heaviest cell.
      const auto add_up = [&](auto&& counts) {
        masses = {};
        std::int32_t heaviest = 0;
        for (const Orb orb : orbs) {
          const auto [x, y] = orb.place(engine::Chunk{});
          std::int32_t& mass = masses[y / kOrbCellSize * kAcross + x / kOrbCellSize];
          mass += counts(orb) ? orb.mass : 0;
          heaviest = std::max(heaviest, mass);
        }
        return heaviest;
      };
      // Few chunks have a heavy cell, so the first pass does without the check of the view.
      if (add_up([](Orb /*orb*/) { return true; }) < min_mass) return;
      add_up([&](Orb orb) { return box.contains(orb.place(chunk)); });
      for (int cell = 0; cell < kAcross * kAcross; ++cell) {
        if (masses[cell] < min_mass) continue;
        const engine::Point corner = chunk.corner();
        const auto middle = [](int i) { return i * kOrbCellSize + kOrbCellSize / 2; };
        const engine::Point centre{corner.x + middle(cell % kAcross),
                                   corner.y + middle(cell / kAcross)};
        on_cell(VisibleOrb{centre, masses[cell]});
      }
    });
  }

  template <class OnOrb>
  void visit_rich_orbs(std::int32_t reach, OnOrb&& on_orb) const {
    sources_.rich_orb_grid.visit(view(reach), [&](const PropPlace& orb) {
      on_orb(VisibleOrb{orb.box.low, sources_.props.get<RichOrb>(orb.id).mass});
    });
  }

  // Calls on_power_up(position, power).
  template <class OnPowerUp>
  void visit_power_ups(std::int32_t reach, OnPowerUp&& on_power_up) const {
    if (!rules().power_ups) return;
    sources_.power_up_grid.visit(view(reach), [&](const PropPlace& place) {
      on_power_up(place.box.low, sources_.props.get<PowerUp>(place.id).power);
    });
  }

 private:
  enum class Side : std::uint8_t { kOpponents, kTeamMates };

  template <int Stride, class OnSegment, class OnHead>
  void visit_side(Side side, std::int32_t reach, OnSegment&& on_segment, OnHead&& on_head) const {
    static_assert(Stride > 0 && kLeastLinksInPiece % Stride == 0);
    sources_.pieces.visit(view(reach), [&](const Piece& piece) {
      const Snake* other = piece.snake == id_ ? nullptr : sources_.snakes.find(piece.snake);
      if (other == nullptr || other->shares_team_with(snake_) != (side == Side::kTeamMates)) return;
      const Body& body = sources_.bodies[piece.snake];
      const std::int32_t radius = other->radius;
      const engine::Box centres = view(std::min(reach, kWholeView) + radius);
      const auto report = [&](engine::Point position) {
        if (centres.contains(position)) on_segment(VisibleSegment{piece.snake, position, radius});
      };
      // The next piece reports this one's last segment, unless that is the tail.
      const std::int32_t last = piece_end(body, piece);
      for (std::int32_t i = piece.first; i < last; i += Stride) {
        report(body.points[i]);
      }
      if (last == body.count - 1) report(body.tail());
      if (piece.first != 0 || !centres.contains(body.head())) return;
      on_head(VisibleHead{piece.snake, body.head(), radius, other->heading, other->speed,
                          other->boosting, other->solid()});
    });
  }

  template <class Visit>
  void each_food_chunk(const engine::Box& box, Visit&& visit) const {
    const Food& food = sources_.food;
    const engine::ChunkRange chunks = food.chunks().clamp(engine::ChunkRange::over(box));
    chunks.each([&](engine::Chunk chunk) { food.prefetch_orbs(chunk); });
    chunks.each([&](engine::Chunk chunk) { visit(chunk, food.orbs(chunk)); });
  }

  Sources sources_;
  engine::Id id_;
  const Snake& snake_;
  const Body& body_;
  engine::Point head_;
  Size size_;
};

}  // namespace coil::arena
