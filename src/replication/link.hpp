// The room's end of one connection: how fast it may talk, how far behind it is, and its next frame.
#pragma once

#include <cstdint>
#include <optional>

#include "engine/connection.hpp"
#include "protocol/input_queue.hpp"
#include "replication/counters.hpp"
#include "replication/scoreboard.hpp"
#include "replication/view.hpp"

namespace coil::replication {

enum class Offence : std::uint8_t { kFlood, kEarlyInput };

class Link {
 public:
  // A link without a view gets no ticks. Its host reads the world for it.
  enum class HasView : bool { kNo, kYes };
  Link(engine::Transport& transport, const arena::World& world, HasView has_view = HasView::kYes);

  // Counts one packet against the allowance. False when there is none left.
  bool allow_packet(const arena::World& world);

  // Counts one offence. False when there have been too many of late.
  bool tolerate_offence(const arena::World& world);

  // An input that is too early is dropped. Lag can cause that, but not one that is impossible.
  enum class Timing : std::uint8_t { kLate, kInTime, kTooEarly, kImpossible };
  Timing accept(const protocol::Input& input, const arena::World& world);
  void accept(const protocol::Heartbeat& heartbeat, const arena::World& world);
  // Whether its client has lately said that it is watching for its own crashes.
  bool judging(const arena::World& world) const { return world.tick < judging_until_tick_; }
  // False when a fresh view is on its way already.
  bool refresh();

  // The steering for `tick`, if the player has sent any.
  std::optional<arena::Steer> steer(std::uint32_t tick);
  void forget_inputs() { inputs_.clear(); }
  bool paused() const { return state_ == State::kPaused; }

  enum class Wrote : std::uint8_t { kNothing, kPause, kFreshView, kTick };
  static bool has_world(Wrote wrote) { return wrote == Wrote::kFreshView || wrote == Wrote::kTick; }

  // Adds the tick that has just run to the frame.
  Wrote write_tick(ViewContext& context, const Viewpoint& viewpoint, const Scoreboard& scoreboard);
  // Even a paused link gets these. The frame is then sent without delay.
  template <class Message>
  void write(const Message& message) {
    protocol::ServerPacket::write(connection_.frame(), message);
    urgent_ = true;
  }
  // What is added here waits for the link's turn.
  engine::BitWriter& frame() { return connection_.frame(); }
  void splice(const engine::BitWriter& messages) {
    connection_.frame().splice(messages, messages.since(0));
  }
  // Whether the frame should not wait for more ticks.
  bool is_urgent(const arena::World& world, const Viewpoint& viewpoint);
  // Returns the frame's size in bytes.
  std::size_t flush();
  void close(engine::CloseReason reason, Counters& counters);

  // Starts loading what write_tick() will soon read and write.
  void prefetch() const {
    view_.prefetch();
    connection_.prefetch();
  }

  std::uint32_t opened_tick() const { return opened_tick_; }

  bool greeted = false;
  engine::Id seat;

 private:
  enum class State : std::uint8_t { kNeedsView, kStreaming, kPaused, kNoView };

  engine::Connection connection_;
  State state_;
  bool urgent_ = false;
  bool in_danger_ = false;
  std::uint32_t next_danger_tick_ = 0;
  protocol::InputQueue inputs_;

  std::optional<std::uint16_t> stamp_ms_;
  std::optional<protocol::Earliness> earliness_;

  std::uint32_t opened_tick_;
  std::uint32_t applied_tick_ = 0;
  std::uint32_t next_view_tick_ = 0;
  std::uint32_t next_standings_tick_ = 0;
  std::uint32_t standings_version_ = 0;
  std::uint32_t judging_until_tick_ = 0;
  std::uint32_t forgiven_tick_ = 0;    // when its offences so far will have been forgotten
  std::uint64_t allowance_spent_ = 0;  // in packets, on a scale that runs on with the ticks
  View view_;
};

}  // namespace coil::replication
