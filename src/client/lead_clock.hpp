// The tick that a client shows and steers. It runs ahead of the server by just enough for inputs
// to arrive on time, and finds that lead from the server's reports.
#pragma once

#include <array>
#include <cstdint>

#include "protocol/server_messages.hpp"

namespace coil::client {

class LeadClock {
 public:
  // With the first view of a link, which took `round_trip_ms` to come.
  void start(std::uint32_t tick, int tick_rate, double round_trip_ms, double now_ms);

  // Returns the time in ticks, which is never before `newest_tick`, the last from the server.
  double advance(std::uint32_t newest_tick, double now_ms);

  void hear(const protocol::Echo& echo, double now_ms);

  // The quickest recent round trip: the others also waited for the server's next tick.
  double ping_ms() const;
  // Whether the link has been slow or unsteady enough, of late, for a player to feel it.
  bool is_poor(double now_ms) const;
  // The longest recent frame. A slow page delays what it hears, which is not the link's fault.
  double hitch_ms() const { return hitch_ms_; }

 private:
  double usual_lead() const;

  double ticks_per_ms_ = 0;
  double time_ = 0;
  double time_at_ms_ = 0;
  double pending_ = 0;  // ticks still to gain or lose

  std::array<double, 8> round_trips_ms_{};
  std::size_t echoes_ = 0;
  double poor_until_ms_ = 0;
  double hitch_ms_ = 0;
};

// The low bits of a time, for a Heartbeat.
inline std::uint16_t stamp_of(double now_ms) {
  return static_cast<std::uint16_t>(static_cast<std::int64_t>(now_ms));
}

}  // namespace coil::client
