// One simulated player on a real WebSocket. It rejoins after a restart or a move, as a page does.
#pragma once

#include <string>

#include "http_client/dialer.hpp"
#include "load/connection.hpp"
#include "load/simulated_client.hpp"
#include "net/poller.hpp"

namespace coil::load {

// What all the players of a run share.
struct LoadContext : ClientContext {
  LoadContext(const http_client::Target& target, std::size_t player_count, double inputs_a_second);

  http_client::Dialer dialer;
  net::Poller poller;
  net::SocketContext sockets;
  RejoinStats rejoins;
  double failed_dial_ms = -1;  // when any player last failed to reach the server
};

class Player {
 public:
  Player(LoadContext& context, Counters& counters, int number, bool verifies);
  Player(const Player&) = delete;
  Player& operator=(const Player&) = delete;

  // Connects to its seat, or to a new one. An open link stays until the new one is up.
  void dial();
  // Resets the connection, with no close frame.
  void drop();
  void forget_seat() { seat_ = {}; }

  // Call when the socket is readable.
  void read();
  // Call at least as often as a screen draws.
  void update();

  // Returns the server's close code once. It is 0 if the server sent none.
  std::optional<std::uint16_t> take_close_code() {
    return std::exchange(close_code_, std::nullopt);
  }
  // Returns the reason for a failed dial once.
  std::optional<std::string> take_refusal() { return std::exchange(refusal_, std::nullopt); }

  const http_client::Seat& seat() const { return seat_; }
  // Whether it is waiting for a server that has stopped, or for a room that is moving.
  bool rejoining() const { return outage_.has_value(); }
  bool dialing() const { return dials_ > 0; }
  double silent_ms() const { return context_.now_ms - frame_ms_; }
  const ViewTracker& tracker() const { return client_.tracker(); }
  Connection& connection() { return connection_; }

  bool stalled = false;  // it then reads nothing

 private:
  struct Outage {
    double since_ms;
    std::string token;
    std::int32_t mass;  // 0 without a snake
    engine::CloseReason reason;
    double next_dial_ms = 0;
  };

  std::int32_t mass() const;
  bool is_held() const;
  void handle_close(engine::CloseReason reason);
  void keep_dialing();
  void finish_rejoin();
  void attach(http_client::Dialed dialed);

  LoadContext& context_;
  Counters& counters_;
  http_client::Seat seat_;
  int dials_ = 0;
  Connection connection_;
  SimulatedClient client_;
  std::optional<std::uint16_t> close_code_;
  std::optional<std::string> refusal_;

  std::optional<Outage> outage_;
  std::optional<double> held_since_ms_;  // the start of the outage, until the snake moves again

  double frame_ms_ = 0;
};

}  // namespace coil::load
