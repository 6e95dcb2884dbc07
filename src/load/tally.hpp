// What the players count.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

namespace coil::load {

// Since the start of the measurement.
struct Tally {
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

// What befell the players whose node left a cluster. A pause is from the last frame to the next.
struct Upheavals {
  std::uint64_t moves = 0;
  std::uint64_t snakes_moved = 0;
  std::uint64_t mass_moved = 0;
  std::uint64_t moves_with_mass_lost = 0;
  double longest_move_ms = 0;
  std::uint64_t new_games = 0;
  double longest_wait_for_game_ms = 0;
};

// Over the whole run.
struct Faults {
  std::uint64_t desyncs = 0;
  std::map<std::string, std::uint64_t> errors;  // by cause
};

}  // namespace coil::load
