// A client whose socket and screen belong to the page. The module cannot call out, so packets and
// events wait here until the page collects them.
#pragma once

#include <deque>
#include <optional>
#include <string>

#include "client/client.hpp"
#include "client/kill_cam.hpp"
#include "wasm/scene.hpp"
#include "wasm/screen.hpp"
#include "wasm/solo.hpp"

namespace coil::wasm {

class Page final : engine::Transport, client::Frontend {
 public:
  void open(const std::string& token, double now_ms);
  // Instead of a socket: a room of bots in this module.
  template <class... Arguments>
  void open_solo(double now_ms, const Arguments&... arguments) {
    solo.emplace(arguments...);
    open(std::string(Solo::kToken), now_ms);
  }
  bool receive(engine::Bytes frame, double now_ms);
  void draw(double now_ms);

  // For a ghost: the camera is here from now on, in world units.
  void fly(engine::Vec centre, float view, double now_ms);

  // Shows the last death again, instead of the live game. False if there is none to show.
  bool start_kill_cam();
  void stop_kill_cam();

  client::Client client{*this, *this};
  std::optional<Solo> solo;
  Scene scene;
  std::deque<std::string> packets;
  std::deque<std::string> events;

 private:
  void send(engine::Bytes packet) override;
  void close(engine::CloseReason /*reason*/) override {}

  void snake_appeared(protocol::SnakeKey key, const match::Profile& profile) override;
  void snake_went(protocol::SnakeKey key, bool died) override;
  void orb_went(engine::Point place, const arena::Orb& orb, bool eaten) override;
  void rich_orb_went(engine::Id id, engine::Point place, const arena::RichOrb& orb,
                     bool eaten) override;
  void power_taken(protocol::SnakeKey key, arena::Power power) override;
  void camera_moved(const protocol::Camera& camera) override;
  void hear(const protocol::DeathNotice& death_notice) override;
  void hear(const protocol::Standings& standings) override;
  void hear(const protocol::Rank& rank) override;
  void hear(const protocol::Seating& seating) override;
  void hear(const protocol::NoSeat& refusal) override;
  void hear(const protocol::Dismissal& dismissal) override;
  void hear(const protocol::Kill& kill) override;
  void hear(const protocol::JoinLeaveNotice& notice) override;
  void hear(const protocol::Party& party) override;
  void hear(const protocol::RoomInfo& info) override;
  void hear(const protocol::RoundState& round) override;
  void hear(const protocol::Scores& scores) override;
  void hear(const protocol::SeriesScores& scores) override;
  void hear(const protocol::OwnScore& own) override;
  void hear(const protocol::TeamMap& map) override;
  void hear(const protocol::Overview& overview) override;

  void record(engine::Bytes frame);

  Screen screen_{scene, events};
  client::KillCamBuffer recording_;
  std::optional<std::uint32_t> death_tick_;
  std::optional<client::KillCam> kill_cam_;
  std::optional<protocol::SnakeKey> own_key_;  // until the next snake, as a head-on kill comes late
  protocol::RoundState round_;
  double next_fly_ms_ = 0;
};

}  // namespace coil::wasm
