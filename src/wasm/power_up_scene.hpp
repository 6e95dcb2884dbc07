// The power-ups as they are drawn: fading in and out, and gone as soon as a drawn head touches one.
#pragma once

#include <vector>

#include "wasm/scene_source.hpp"

namespace coil::wasm {

// The page reads these as float32s.
struct PowerUpSprite {
  float x;
  float y;
  float radius;
  float power;
  float alpha;
};

class PowerUpScene {
 public:
  void draw(const SceneSource& source, double now_ms);

  const std::vector<PowerUpSprite>& sprites() const { return sprites_; }

 private:
  // It is put back if the server never agrees.
  struct Touched {
    engine::Id id;
    double at_ms;
  };

  std::vector<Touched> touched_;
  std::vector<PowerUpSprite> sprites_;
};

}  // namespace coil::wasm
