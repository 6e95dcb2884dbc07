// Shows a replay: the scene at any time, from any snake or from any place.
#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <string>

#include "client/client.hpp"
#include "replay/playback.hpp"
#include "replication/broadcast.hpp"
#include "replication/camera_control.hpp"
#include "replication/director.hpp"
#include "wasm/screen.hpp"

namespace coil::wasm {

using replay::Subject;

struct Shot {
  double seconds = 0;
  Subject subject = 0;  // with 0, and while it has no snake, the director chooses
  std::optional<std::pair<engine::Vec, float>> free_camera;  // its centre and view, in world units
  bool with_overview = false;
};

// The match reaches the scene as it would a spectator: through a link, and a client's replica.
class ReplayViewer final : engine::Transport, Screen {
 public:
  explicit ReplayViewer(replay::Playback playback)
      : Screen(scene, events), playback_(std::move(playback)) {}

  // Its length, its title and its kills.
  JsonObject describe() const;
  // False if the replay turns out to be damaged.
  bool draw(const Shot& shot);
  replay::Playback& playback() { return playback_; }

  Scene scene;
  std::deque<std::string> events;

 private:
  bool play_to(std::uint32_t tick, const Shot& shot);
  void start_broadcast();
  void point_camera(const Shot& shot);
  void send_view(bool fresh);
  void list_subjects();
  int tick_rate() const { return playback_.match().world().rules.tick_rate; }

  void send(engine::Bytes frame) override { client_.receive(frame, 0); }
  void close(engine::CloseReason /*reason*/) override {}
  void hear(const protocol::Standings& standings) override;
  void hear(const protocol::RoundState& round) override;
  void hear(const protocol::Scores& scores) override;

  struct NoServer final : engine::Transport {
    void send(engine::Bytes /*packet*/) override {}
    void close(engine::CloseReason /*reason*/) override {}
  };

  replay::Playback playback_;
  std::optional<replication::Broadcast> broadcast_;
  std::optional<replication::Link> link_;
  replication::Director director_;
  replication::CameraControl camera_;
  replication::Viewpoint sent_viewpoint_;
  Subject subject_ = 0;
  engine::Id subject_snake_;
  std::uint32_t linger_until_tick_ = 0;

  NoServer no_server_;
  client::Client client_{no_server_, *this};
  client::Prediction prediction_;
  bool replica_changed_ = false;
  protocol::RoundState round_;
};

}  // namespace coil::wasm
