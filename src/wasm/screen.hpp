// The part of a frontend that follows whichever replica is on screen.
#pragma once

#include <deque>
#include <string>

#include "client/frontend.hpp"
#include "wasm/events.hpp"
#include "wasm/scene.hpp"

namespace coil::wasm {

class Screen : public client::Frontend {
 public:
  Screen(Scene& scene, std::deque<std::string>& events) : scene_(scene), events_(events) {}

  void snake_appeared(protocol::SnakeKey key, const match::Profile& profile) override {
    events_.push_back(appear_event(key, profile));
  }
  void snake_went(protocol::SnakeKey key, bool died) override {
    events_.push_back(disappear_event(key, died));
  }
  void orb_went(engine::Point place, const arena::Orb& orb, bool eaten) override {
    scene_.orbs.orb_went(place, orb, eaten);
  }
  void rich_orb_went(engine::Id id, engine::Point place, const arena::RichOrb& orb,
                     bool eaten) override {
    scene_.orbs.orb_went(place, plain_form(orb), eaten, id);
  }

  // The next frame is of this replica, and does not follow from the last.
  void cut_to(const client::Replica& replica) {
    scene_.cut();
    events_.push_back(cut_event());
    for (const client::SeenSnake& seen : replica.snakes) {
      snake_appeared(seen.key, seen.profile);
    }
  }

 private:
  Scene& scene_;
  std::deque<std::string>& events_;
};

}  // namespace coil::wasm
