// A player on a real socket, run by the real client core.
#pragma once

#include <functional>
#include <string>

#include "client/client.hpp"
#include "tests/peer/peer.hpp"

namespace coil::peer {

// The other build is the program COIL_OTHER_PROGRAM. Only its simulation version differs.
enum class Build : std::uint8_t { kThis, kOther };

class Player : private engine::Transport, private client::Frontend {
 public:
  // Opens the socket of a seat that POST /api/join has given.
  Player(int port, const Reply& seat, std::size_t fragment_bytes = 0);
  // Greets the server as a client of that build.
  Player(int port, const Reply& seat, Build build) : Player(port, seat, 0, build) {}
  Player(int port, const std::string& name) : Player(port, fetch(port, join_call(name))) {}

  // Plays one frame, steering in a small circle to keep clear of the border. False if the link
  // closed or the frame was unreadable.
  bool play_frame();
  // False also if `done` does not come true within many frames.
  bool play_until(const std::function<bool()>& done);
  bool play_until_alive() {
    return play_until([this] { return snake() != nullptr; });
  }

  const client::SeenSnake* snake() const { return client.replica().own(); }
  bool sees(const std::string& name) const;

  // Posts to /api/rooms/ID/PART with the seat's token as the host's key.
  Reply post_as_host(const std::string& part, const std::string& body) const;
  Reply start_round() const {
    return post_as_host("round", R"({"action": "start", "seconds": 600})");
  }
  Reply kick(std::uint32_t member) const {
    return post_as_host("members",
                        R"({"action": "kick", "member": )" + std::to_string(member) + '}');
  }
  bool is_owner() const { return seating && seating->role == protocol::Role::kOwner; }
  bool is_in_round() const { return round.phase == match::RoundPhase::kRunning; }

  bool circles = true;  // if not, it goes straight on, into the border
  // The latest that the room has sent.
  std::optional<protocol::Seating> seating;
  protocol::Party party;
  protocol::RoomInfo info;
  protocol::RoundState round;
  protocol::Scores scores;
  protocol::Dismissal dismissal;

  Connection connection;
  client::Client client{*this, *this};

 private:
  Player(int port, const Reply& seat, std::size_t fragment_bytes, Build build);

  void send(engine::Bytes message) override;
  void close(engine::CloseReason) override { connection.close(); }

  using Frontend::hear;
  void hear(const protocol::Seating& news) override { seating = news; }
  void hear(const protocol::Dismissal& news) override { dismissal = news; }
  void hear(const protocol::Party& news) override { party = news; }
  void hear(const protocol::RoomInfo& news) override { info = news; }
  void hear(const protocol::RoundState& news) override { round = news; }
  void hear(const protocol::Scores& news) override { scores = news; }

  int port_;
  Reply seat_;
  std::size_t fragment_bytes_;
  engine::BitWriter other_greeting_;  // is sent in place of the client's first packet
};

}  // namespace coil::peer
