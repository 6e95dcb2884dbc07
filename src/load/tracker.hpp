// Reads a player's frames. It parses every message, but steps only the player's own snake, unless
// it is one of those that also keep a whole replica and verify the checksums.
#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "client/input_sender.hpp"
#include "client/replica.hpp"
#include "load/flock.hpp"
#include "load/tally.hpp"

namespace coil::load {

class Tracker {
 public:
  using FindFlock = std::function<Flock&(const arena::Rules&)>;

  Tracker(client::InputSender& input, Tally& tally, Faults& faults, FindFlock find_flock,
          bool verifies);

  // False for a frame that cannot be read.
  bool read(engine::Bytes frame, double now_ms);
  // The link is gone, and with it all that it said.
  void lose_track();

  // Whether ticks are coming.
  bool watching() const { return watching_; }
  std::uint64_t fresh_views() const { return fresh_views_; }
  std::uint64_t pauses() const { return pauses_; }
  // The own snake in flock(); null without one.
  engine::Id snake() const { return snake_; }
  const Flock& flock() const { return *flock_; }
  const client::Replica* replica() const { return replica_.get(); }

 private:
  template <class Message>
  void verify(const Message& message);
  void desync();

  template <class Message>
  void note(const Message& /*message*/, double /*now_ms*/) {}
  void note(const protocol::FreshView& view, double now_ms);
  void note(const protocol::NewRules& change, double now_ms);
  void note(const protocol::BorderMove& move, double now_ms);
  void note(const protocol::Tick& tick, double now_ms);
  void note(const protocol::SnakeEnters& enters, double now_ms);
  void note(const protocol::SnakeLeaves& leaves, double now_ms);
  void note(const protocol::Camera& camera, double now_ms);
  void note(const protocol::DeathNotice& death_notice, double now_ms);
  void note(const protocol::Echo& echo, double now_ms);
  void note(const protocol::Pause& pause, double now_ms);
  void forget_snake();

  client::InputSender& input_;
  Tally& tally_;
  Faults& faults_;
  FindFlock find_flock_;
  Flock* flock_ = nullptr;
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
