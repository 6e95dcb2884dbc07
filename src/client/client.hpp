// The whole of a client but its screen: frames and steering in, packets and a prediction out. The
// browser, the tests and the load generator all run this one.
#pragma once

#include <cstdint>
#include <string>

#include "client/input_sender.hpp"
#include "client/prediction.hpp"
#include "client/replica.hpp"

namespace coil::client {

// Times are in milliseconds on any steady clock.
class Client {
 public:
  Client(engine::Transport& transport, Frontend& frontend)
      : input_(transport), frontend_(&frontend) {}

  // On each new link. The first link of a seat gets a snake; later ones get it back.
  void open(const std::string& token, double now_ms);
  // False for a frame that cannot be read. The link is then of no more use.
  bool receive(engine::Bytes frame, double now_ms);

  // Ignored without a snake, so that a new one starts out as the server faced it.
  void steer(arena::Steer steer) {
    if (replica_.camera.mode == protocol::CameraMode::kOwn) input_.steer(steer);
  }
  // Any message from Play on, but Refresh.
  template <class Request>
  void ask(const Request& request) {
    input_.send(request);
  }

  // Moves the clock on and sends what is due.
  void advance(double now_ms) { input_.advance(now_ms); }
  // After advance(), for a client that draws.
  void predict(double now_ms);

  // Whether the replica is being kept equal to the server's world.
  bool in_sync() const { return in_sync_; }
  const Replica& replica() const { return replica_; }
  Replica& replica() { return replica_; }
  const Prediction& prediction() const { return prediction_; }
  const InputSender& input() const { return input_; }
  std::uint32_t desyncs() const { return desyncs_; }

 private:
  template <class Message>
  void handle(const Message& message, double now_ms);
  void handle(const protocol::FreshView& view, double now_ms);
  void handle(const protocol::Seating& seating, double now_ms);
  void handle(const protocol::StandingsUpdate& update, double now_ms);
  void handle(const protocol::PartyUpdate& update, double now_ms);
  void handle(protocol::Scores scores, double now_ms);
  void handle(const protocol::Echo& echo, double now_ms);
  void handle(const protocol::Pause& pause, double now_ms);

  InputSender input_;
  Frontend* frontend_;
  Replica replica_;
  Prediction prediction_;
  protocol::Standings standings_;
  protocol::Party party_;
  protocol::Scores scores_;
  bool in_sync_ = false;
  bool replica_changed_ = false;
  bool judges_itself_ = false;
  double next_crash_ms_ = 0;
  std::uint32_t desyncs_ = 0;
};

}  // namespace coil::client
