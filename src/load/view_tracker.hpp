// Reads a player's frames. It parses every message, but steps only the player's own snake, unless
// it is one of those that also keep a whole replica and verify the checksums.
#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "client/input_sender.hpp"
#include "client/replica.hpp"
#include "load/counters.hpp"
#include "load/room_model.hpp"

namespace coil::load {

class ViewTracker {
 public:
  using FindRoom = std::function<RoomModel&(const arena::Rules&)>;

  ViewTracker(client::InputSender& input, Counters& counters, Faults& faults, FindRoom find_room,
              bool verifies);

  // False for a frame that cannot be read.
  bool read(engine::Bytes frame, double now_ms);
  // Forgets the view, as when the link has closed.
  void reset_view();

  // Whether ticks are coming.
  bool watching() const { return watching_; }
  std::uint64_t fresh_views() const { return fresh_views_; }
  std::uint64_t pauses() const { return pauses_; }
  // The player's snake in room(). It is null if they have none.
  engine::Id snake() const { return snake_; }
  const RoomModel& room() const { return *room_; }
  const client::Replica* replica() const { return replica_.get(); }

 private:
  template <class Message>
  void verify(const Message& message);
  void desync();

  template <class Message>
  void handle(const Message& /*message*/, double /*now_ms*/) {}
  void handle(const protocol::FreshView& view, double now_ms);
  void handle(const protocol::NewRules& change, double now_ms);
  void handle(const protocol::BorderMove& move, double now_ms);
  void handle(const protocol::Tick& tick, double now_ms);
  void handle(const protocol::PowerTaken& taken, double now_ms);
  void handle(const protocol::SnakeEnters& enters, double now_ms);
  void handle(const protocol::SnakeLeaves& leaves, double now_ms);
  void handle(const protocol::Camera& camera, double now_ms);
  void handle(const protocol::DeathNotice& death_notice, double now_ms);
  void handle(const protocol::Echo& echo, double now_ms);
  void handle(const protocol::Pause& pause, double now_ms);
  void forget_snake();

  client::InputSender& input_;
  Counters& counters_;
  Faults& faults_;
  FindRoom find_room_;
  RoomModel* room_ = nullptr;
  std::unique_ptr<client::Replica> replica_;

  bool watching_ = false;
  std::uint32_t tick_ = 0;
  std::vector<protocol::SnakeKey> keys_;  // in the order of a Tick's changes
  protocol::SnakeKey own_key_ = 0;
  engine::Id snake_;
  std::vector<protocol::SnakeEnters> candidates_;  // the Camera that names the own snake comes last
  std::uint64_t fresh_views_ = 0;
  std::uint64_t pauses_ = 0;
};

}  // namespace coil::load
