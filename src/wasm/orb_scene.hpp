// The orbs as they are drawn: fading in and out, and flying into mouths.
#pragma once

#include <optional>
#include <vector>

#include "wasm/scene_source.hpp"

namespace coil::wasm {

// The page reads these as float32s.
struct OrbSprite {
  float x;
  float y;
  float radius;
  float hue;
  float alpha;
  float phase;
};

inline arena::Orb plain_form(const arena::RichOrb& orb) {
  return {.hue = orb.hue, .mass = orb.mass};
}

class OrbScene {
 public:
  void orb_went(engine::Point place, const arena::Orb& orb, bool eaten, engine::Id rich = {});

  // Only what is within `reach` of `centre`. The props are as of the time that is shown.
  void draw(const SceneSource& source, const arena::Props& props, engine::Vec centre, float reach,
            double now_ms);

  const std::vector<OrbSprite>& sprites() const { return sprites_; }

 private:
  // Heads are drawn a round trip ahead of the orbs, so waiting for the server would make an
  // orb chase the snake that ate it. It takes off when a drawn mouth reaches it, and is put back if
  // the server never agrees.
  struct Removal {
    engine::Point place;
    arena::Orb orb;
    bool eaten;
    bool confirmed;
    engine::Id rich;  // null for a plain orb
    std::optional<double> start_ms;
    std::optional<protocol::SnakeKey> eater;
  };

  void predict_eating(const SceneSource& source);
  void draw_resting(const SceneSource& source, const engine::Box& screen);
  void draw_rich(const SceneSource& source, const arena::Props& props, engine::Id id);
  void draw_removals(const client::Prediction& prediction, double now_ms);
  Removal* find_predicted(engine::Point place, const arena::Orb& orb, engine::Id rich = {});

  std::vector<Removal> removals_;
  std::vector<bool> has_predicted_;  // for each chunk on the screen; kept only for its memory
  std::vector<OrbSprite> sprites_;
};

}  // namespace coil::wasm
