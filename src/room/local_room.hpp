// A room in the client's own process.
#pragma once

#include "engine/memory_link.hpp"
#include "engine/ticker.hpp"
#include "room/room.hpp"

namespace coil::room {

class LocalRoom {
 public:
  // The client then opens its link with the guest's token.
  LocalRoom(const RoomOptions& options, std::uint64_t seed, Guest guest);

  // Takes what the client has sent.
  void hear(engine::Bytes packet) { room_.receive(link_id_, packet); }

  // Runs the ticks that are due, and passes each frame to `deliver`.
  template <class Deliver>
  void run_until(double now_ms, Deliver&& deliver) {
    for (int due = ticker_.due(now_ms, 1000.0 / room_.world().rules.tick_rate); due > 0; --due) {
      room_.tick();
      while (const std::optional<engine::Bytes> frame = link_.player_end().receive()) {
        deliver(*frame);
      }
    }
  }

 private:
  engine::MemoryLink link_;
  Room room_;
  LinkId link_id_;
  engine::Ticker ticker_;
};

}  // namespace coil::room
