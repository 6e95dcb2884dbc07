// What a simulated player does in the game, on any transport: it steers, boosts, dies and plays
// again.
#pragma once

#include <map>
#include <string>

#include "load/view_tracker.hpp"

namespace coil::load {

inline constexpr int kUsualInputsASecond = 11;
inline constexpr int kUsualVerifiers = 40;

// The clients of a run are updated, and their rooms indexed, at these intervals.
inline constexpr double kUpdateMs = 8;
inline constexpr double kIndexMs = 50;
// A measurement starts this long after the last join, when the first snakes' shields have ended.
inline constexpr double kSettleMs = 3000;

// What all the clients of a run share.
struct ClientContext {
  ClientContext(std::size_t player_count, double inputs_a_second)
      : players(player_count), input_gap_ms(1000 / inputs_a_second) {}

  void index_rooms();

  std::map<std::string, RoomModel> rooms;  // by room
  std::size_t players;
  double input_gap_ms;
  double now_ms = 0;
  Faults faults;
};

class SimulatedClient {
 public:
  SimulatedClient(ClientContext& context, Counters& counters, engine::Transport& transport,
                  int number, bool verifies);
  SimulatedClient(const SimulatedClient&) = delete;
  SimulatedClient& operator=(const SimulatedClient&) = delete;

  // On each new link. Clients that name the same `room` steer around each other.
  void open(const std::string& room, const std::string& token);
  // When the link has closed.
  void reset_view() { tracker_.reset_view(); }
  void receive(engine::Bytes frame);
  void update();

  const std::string& name() const { return name_; }
  const ViewTracker& tracker() const { return tracker_; }

 private:
  void steer();

  ClientContext& context_;
  Counters& counters_;
  std::string name_;
  std::string room_;
  engine::Random random_;
  client::InputSender input_;
  ViewTracker tracker_;

  double think_ms_ = 0;
  double input_ms_ = 0;
  double boost_until_ms_ = 0;
  std::optional<double> respawn_ms_;
  std::optional<engine::Point> waypoint_;
  arena::Steer steer_;
  int jitter_ = 0;
};

// Whether the player at `index` is one of the verifiers. They are spread out, because the first to
// join start in the middle of the field.
inline bool is_verifier(int index, int verifiers, int players) {
  return std::int64_t{index} * verifiers % players < verifiers;
}

}  // namespace coil::load
