// The figures that the players of a load collect.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

namespace coil::load {

// Since the start of the measurement.
struct Counters {
  void add_gap(double gap_ms);
  // The gap that this share of all gaps does not exceed.
  double gap_ms(double share) const;

  std::uint64_t updates = 0;
  std::uint64_t payload_bytes = 0;
  std::uint64_t inputs = 0;
  std::uint64_t view_entries = 0;
  std::uint64_t deaths = 0;
  std::vector<std::uint64_t> gaps;  // by tenths of a millisecond
};

// What happened to the players whose server or node went away. A pause lasts from a player's last
// frame to their next one.
struct RejoinStats {
  // Players who got their own seat back.
  std::uint64_t same_seats = 0;
  std::uint64_t same_seats_with_snake = 0;  // who had a snake before
  std::uint64_t mass_before = 0;
  std::uint64_t mass_losses = 0;
  double longest_pause_ms = 0;
  // Players who had to take a new seat.
  std::uint64_t new_seats = 0;
  double longest_wait_for_seat_ms = 0;

  std::uint64_t snakes_before = 0;
  std::uint64_t snakes_back = 0;
  double longest_standstill_ms = 0;  // the pause, and then the time for which the snake is held
};

// Over the whole run.
struct Faults {
  std::uint64_t desyncs = 0;
  std::map<std::string, std::uint64_t> errors;  // by cause
};

}  // namespace coil::load
