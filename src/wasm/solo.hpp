// A room in the page itself: the arena behind the menu, the solo arena, or a daily challenge.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "daily/run.hpp"
#include "engine/local_host.hpp"
#include "engine/ticker.hpp"
#include "room/room.hpp"

namespace coil::wasm {

class Solo {
 public:
  static constexpr std::string_view kToken = "local";

  Solo(room::RoomOptions options, std::uint32_t seed, room::Guest guest);
  // It stops at the end of its one round.
  Solo(const daily::Challenge& challenge, const match::Profile& profile);

  void send(engine::Bytes packet) { host_.player_end().send(packet); }
  // Runs the ticks that are due, and passes on each frame.
  void advance(double now_ms, const std::function<void(engine::Bytes)>& receive);

  // The last half minute as a file without its module. Empty if there is none.
  std::string clip_file(std::int64_t recorded_at);
  // The commands of a daily challenge, once it has ended.
  const daily::Run* finished_run() const { return has_ended_ ? &*run_ : nullptr; }

 private:
  engine::LocalHost<room::Room> host_;
  engine::Ticker ticker_;
  std::optional<daily::Run> run_;
  bool has_ended_ = false;
};

}  // namespace coil::wasm
