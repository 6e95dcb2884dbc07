// One simulated player on a real WebSocket: it steers, boosts, dies and plays again.
#pragma once

#include <map>
#include <string>

#include "load/connection.hpp"
#include "load/dialer.hpp"
#include "load/tracker.hpp"
#include "net/poller.hpp"

namespace coil::load {

// What all the players of a run share.
struct Field {
  Field(const std::string& url, std::size_t player_count, double inputs_a_second);

  Dialer dialer;
  net::Poller poller;
  net::SocketContext sockets;
  std::map<std::string, Flock> flocks;  // by room
  std::size_t players;
  double input_gap_ms;
  double now_ms = 0;
  Faults faults;
  Upheavals upheavals;
};

class Player {
 public:
  Player(Field& field, Tally& tally, int number, bool verifies);
  Player(const Player&) = delete;
  Player& operator=(const Player&) = delete;

  // On the seat that it holds, or else a new one. An open link stays until the new one is up.
  void dial();
  // Without a goodbye.
  void drop();
  void give_up_seat() { seat_ = {}; }

  // When the socket is ready.
  void read();
  // As often as a screen draws, or more.
  void update();

  // How the link ended, once: the server's close code, or 0 if it gave none.
  std::optional<std::uint16_t> take_ending() { return std::exchange(ending_, std::nullopt); }
  // Why the last dial failed, once.
  std::optional<std::string> take_refusal() { return std::exchange(refusal_, std::nullopt); }

  const Seat& seat() const { return seat_; }
  // Between nodes of a cluster.
  bool displaced() const { return displaced_.has_value(); }
  bool dialing() const { return dials_ > 0; }
  double silent_ms() const { return field_.now_ms - frame_ms_; }
  const Tracker& tracker() const { return tracker_; }
  Connection& connection() { return connection_; }

  bool stalled = false;  // it then reads nothing

 private:
  struct Displacement {
    double since_ms;
    std::string token;
    std::int32_t mass;  // 0 without a snake
    double next_dial_ms = 0;
  };

  std::int32_t mass() const;
  void keep_dialing();
  void settle();
  void attach(Dialed dialed);
  void think();

  Field& field_;
  Tally& tally_;
  std::string name_;
  engine::Random random_;
  Seat seat_;
  int dials_ = 0;
  Connection connection_;
  client::InputSender input_{connection_};
  Tracker tracker_;
  std::optional<std::uint16_t> ending_;
  std::optional<std::string> refusal_;

  std::optional<Displacement> displaced_;

  double frame_ms_ = 0;
  double think_ms_ = 0;
  double input_ms_ = 0;
  double boost_until_ms_ = 0;
  std::optional<double> replay_ms_;
  std::optional<engine::Point> waypoint_;
  arena::Steer course_;
  int tremor_ = 0;
};

}  // namespace coil::load
