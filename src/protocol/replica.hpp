// A client's exact copy of its part of the world. It is a plain value: copy it to keep a moment.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "arena/border.hpp"
#include "protocol/frontend.hpp"

namespace coil::protocol {

struct SeenSnake {
  SnakeKey key = 0;
  std::uint32_t serial = 0;  // tells it from the earlier holders of its key
  Profile profile;
  arena::Snake snake;
  arena::Body body;
};

struct SeenOrb {
  arena::Orb orb;
  std::uint32_t born_tick = 0;  // 0 if it was there before the viewer came
};

struct Replica {
  // Each returns false for a message that does not fit what is held: the replica is then wrong.
  bool apply(const FreshView& view, Frontend& frontend);
  bool apply(const NewRules& change, Frontend& frontend);
  bool apply(const Tick& step, Frontend& frontend);
  bool apply(const BorderMove& move, Frontend& frontend);
  bool apply(const Window& next, Frontend& frontend);
  bool apply(const Orbs& added, Frontend& frontend);
  bool apply(const OrbGone& gone, Frontend& frontend);
  bool apply(const SnakeEnters& enters, Frontend& frontend);
  bool apply(const SnakeLeaves& leaves, Frontend& frontend);
  bool apply(const PropsUpdate& update, Frontend& frontend);
  bool apply(const Camera& next, Frontend& frontend);
  bool apply(const Checksum& checksum, Frontend& frontend) const;

  const SeenSnake* find(SnakeKey key) const;
  const SeenSnake* followed() const {
    return camera.mode == CameraMode::kFixed ? nullptr : find(camera.key);
  }
  const SeenSnake* own() const {
    return camera.mode == CameraMode::kOwn ? find(camera.key) : nullptr;
  }
  arena::Border border() const { return arena::Border::of_height(border_half_height, rules); }
  // The chunk must be in the window.
  const std::vector<SeenOrb>& orbs_in(engine::Chunk chunk) const { return orbs[cell_of(chunk)]; }

  std::uint32_t tick = 0;
  arena::Rules rules;
  std::int32_t border_half_height = 0;
  Camera camera;
  std::vector<SeenSnake> snakes;
  engine::ChunkRange window;
  std::array<std::vector<SeenOrb>, kWindowChunks * kWindowChunks> orbs;  // by WindowCell
  arena::Props props;
  std::uint32_t last_serial = 0;
};

// One that changes a replica.
template <class Message>
concept WorldMessage = requires(Replica replica, const Message& message, Frontend frontend) {
  replica.apply(message, frontend);
};

}  // namespace coil::protocol
