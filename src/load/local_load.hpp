// The reference load on a room in this process, with no sockets and a simulated clock. The same
// number of players always plays the same game.
#pragma once

#include <deque>
#include <vector>

#include "load/simulated_client.hpp"
#include "room/room.hpp"

namespace coil::load {

class LocalLoad {
 public:
  // Returns once all the players have joined, and the game has settled.
  LocalLoad(int players, engine::Workers* workers, const match::ModeSettings& mode = {},
            bool power_ups = false);

  // The server's half of a tick: the room takes the players' packets, and ticks.
  void serve(engine::Probe* probe = nullptr);
  // The players' half: they read their frames, and play until the next tick is due.
  void play();

  const room::Room& room() const { return room_; }
  const Counters& counters() const { return counters_; }
  const Faults& faults() const { return context_.faults; }

 private:
  struct Packet {
    room::LinkId link;
    std::size_t first_byte;
    std::size_t size;
  };

  // What the players have sent since the last tick.
  struct Inbox {
    std::vector<Packet> packets;
    std::vector<std::uint8_t> bytes;
  };

  // The room's end of a player's link. It holds the frame of the last tick.
  struct Downlink final : engine::Transport {
    void send(engine::Bytes message) override { frame.assign(message.begin(), message.end()); }
    void close(engine::CloseReason /*reason*/) override { closed = true; }

    std::vector<std::uint8_t> frame;
    bool closed = false;
  };

  struct Uplink final : engine::Transport {
    Uplink(Inbox& to, room::LinkId id) : inbox(to), link(id) {}
    void send(engine::Bytes message) override {
      inbox.packets.push_back({link, inbox.bytes.size(), message.size()});
      inbox.bytes.insert(inbox.bytes.end(), message.begin(), message.end());
    }
    void close(engine::CloseReason /*reason*/) override {}

    Inbox& inbox;
    room::LinkId link;
  };

  void join();

  engine::Workers* workers_;
  room::Room room_;
  ClientContext context_;
  Counters counters_;
  Inbox inbox_;
  // These three are by player.
  std::deque<Downlink> downlinks_;
  std::deque<Uplink> uplinks_;
  std::deque<SimulatedClient> clients_;
  double next_update_ms_ = 0;
  double next_index_ms_ = 0;
};

}  // namespace coil::load
