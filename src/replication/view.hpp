// What one viewer has been told of the world, and the messages that bring it up to date.
#pragma once

#include <cstdint>
#include <vector>

#include "engine/viewer.hpp"
#include "engine/visibility.hpp"
#include "replication/tick_delta.hpp"

namespace coil::replication {

// A viewer is a camera with or without a snake.
struct Viewpoint {
  engine::Id snake;
  bool own = false;  // or else it is only watched
  engine::Point centre;
  std::int32_t view = 0;  // to each side

  // Wider than the screen, which shows a predicted future and is looked over only now and then.
  engine::Sight sight(const arena::Rules& rules) const;
};

// What views are written from, and the working space that those of one thread take turns to use.
struct alignas(engine::kCacheLineBytes) ViewContext {
  const arena::World& world;
  const TickDelta& delta;
  const engine::Components<match::Profile>& profiles;  // by snake

  protocol::Orbs orbs;
  protocol::SnakeEnters enters;
  protocol::PropsUpdate props;
  std::vector<const arena::Piece*> pieces;
  std::vector<engine::Id> prop_roots;
  std::vector<std::uint64_t> marks;  // by snake key
  std::uint64_t last_mark = 0;
};

class View {
 public:
  // Everything in sight, as of the tick that has just run.
  void write_fresh(ViewContext& context, const Viewpoint& viewpoint, engine::BitWriter& out);

  // The tick that has just run. The one before it must have been written too.
  void write_tick(ViewContext& context, const Viewpoint& viewpoint, engine::BitWriter& out);

  // Starts loading what write_tick() will soon read.
  void prefetch() const {
    engine::prefetch(std::span(snakes_));
    engine::prefetch(std::span(prop_roots_));
  }

 private:
  void write_steps(ViewContext& context, engine::BitWriter& out);
  void write_orb_events(const ViewContext& context, engine::BitWriter& out) const;
  void write_surroundings(ViewContext& context, const Viewpoint& viewpoint, engine::BitWriter& out);
  void write_window(ViewContext& context, const engine::Sight& sight, engine::BitWriter& out);
  void write_visible_snakes(ViewContext& context, const Viewpoint& viewpoint,
                            engine::BitWriter& out);
  void write_props(ViewContext& context, const Viewpoint& viewpoint, engine::BitWriter& out);
  void write_props_update(ViewContext& context, engine::BitWriter& out);
  void write_ending(ViewContext& context, engine::BitWriter& out);

  std::vector<protocol::SnakeKey> snakes_;  // in the replica's order
  engine::ChunkRange window_;
  std::vector<engine::Id> prop_roots_;
  std::int32_t border_half_height_ = 0;
  std::optional<engine::Id> followed_;
  engine::Point looked_from_;
  std::uint32_t next_look_tick_ = 0;
  engine::Viewer<arena::Props> props_;
};

}  // namespace coil::replication
