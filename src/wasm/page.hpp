// A client whose socket and screen belong to the page. The module cannot call out, so packets and
// events wait here until the page collects them.
#pragma once

#include <deque>
#include <string>

#include "protocol/client.hpp"
#include "wasm/events.hpp"
#include "wasm/scene.hpp"

namespace coil::wasm {

struct Page final : engine::Transport, protocol::Frontend {
  void send(engine::Bytes packet) override { packets.emplace_back(packet.begin(), packet.end()); }
  void close(engine::CloseReason /*reason*/) override { packets.clear(); }

  void snake_appeared(protocol::SnakeKey key, const protocol::Profile& profile) override {
    events.push_back(appear_event(key, profile));
  }
  void snake_went(protocol::SnakeKey key, bool died) override {
    events.push_back(go_event(key, died));
  }
  void orb_went(engine::Point place, const arena::Orb& orb, bool eaten) override {
    scene.orbs.orb_went(place, orb, eaten);
  }
  void took_control(protocol::SnakeKey key) override { events.push_back(own_event(key)); }
  void died(const protocol::Obituary& obituary) override {
    events.push_back(death_event(obituary));
  }
  void standings_came(const protocol::Standings& standings) override {
    events.push_back(standings_event(standings));
  }
  void ranked(std::uint32_t place) override { events.push_back(rank_event(place)); }

  void draw(double now_ms) {
    client.advance(now_ms);
    client.predict(now_ms);
    scene.draw(client, now_ms);
  }

  protocol::Client client{*this, *this};
  Scene scene;
  std::deque<std::string> packets;
  std::deque<std::string> events;
};

}  // namespace coil::wasm
