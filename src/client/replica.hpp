// A client's exact copy of its part of the world. It is a plain value: copy it to keep a moment.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "arena/border.hpp"
#include "client/frontend.hpp"

namespace coil::client {

struct SeenSnake {
  protocol::SnakeKey key = 0;
  std::uint32_t serial = 0;  // tells it from the earlier holders of its key
  match::Profile profile;
  arena::Snake snake;
  arena::Body body;
};

struct SeenOrb {
  arena::Orb orb;
  std::uint32_t born_tick = 0;  // 0 if it was there before the viewer came
};

struct Replica {
  // Each returns false for a message that does not fit what is held: the replica is then wrong.
  bool apply(const protocol::FreshView& view, Frontend& frontend);
  bool apply(const protocol::NewRules& change, Frontend& frontend);
  bool apply(const protocol::Tick& step, Frontend& frontend);
  bool apply(const protocol::PowerTaken& taken, Frontend& frontend);
  bool apply(const protocol::BorderMove& move, Frontend& frontend);
  bool apply(const protocol::Window& next, Frontend& frontend);
  bool apply(const protocol::Orbs& chunk, Frontend& frontend);
  bool apply(const protocol::OrbEvents& changes, Frontend& frontend);
  bool apply(const protocol::SnakeEnters& enters, Frontend& frontend);
  bool apply(const protocol::SnakeLeaves& leaves, Frontend& frontend);
  bool apply(const protocol::PropsUpdate& update, Frontend& frontend);
  bool apply(const protocol::Camera& next, Frontend& frontend);
  bool apply(const protocol::Checksum& checksum, Frontend& frontend) const;

  const SeenSnake* find(protocol::SnakeKey key) const;
  const SeenSnake* followed() const {
    return camera.mode == protocol::CameraMode::kFixed ? nullptr : find(camera.key);
  }
  const SeenSnake* own() const {
    return camera.mode == protocol::CameraMode::kOwn ? find(camera.key) : nullptr;
  }
  arena::Border border() const { return arena::Border::of_height(border_half_height, rules); }
  // The chunk must be in the window.
  const std::vector<SeenOrb>& orbs_in(engine::Chunk chunk) const {
    return orbs[protocol::cell_of(chunk)];
  }

  std::uint32_t tick = 0;
  arena::Rules rules;
  std::int32_t border_half_height = 0;
  protocol::Camera camera;
  std::vector<SeenSnake> snakes;
  engine::ChunkRange window;
  std::array<std::vector<SeenOrb>, protocol::kWindowChunks * protocol::kWindowChunks>
      orbs;  // by WindowCell
  arena::Props props;
  std::uint32_t last_serial = 0;
};

// One that changes a replica.
template <class Message>
concept WorldMessage = requires(Replica replica, const Message& message, Frontend frontend) {
  replica.apply(message, frontend);
};

}  // namespace coil::client
