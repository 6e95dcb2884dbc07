// Turns seats' lives into results and tallies, and collects what the server should know.
#pragma once

#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "engine/hash.hpp"
#include "match/state.hpp"
#include "replay/recorder.hpp"
#include "replication/link.hpp"
#include "room/round_result.hpp"
#include "room/seat.hpp"

namespace coil::room {

// The first three are of accounts' snakes alone.
struct RoomEvents {
  std::vector<std::string> births;  // the tokens of the seats that got a snake
  std::vector<std::string> ends;    // the tokens of the seats whose snake's life ended
  std::vector<Result> results;      // none in a private room
  std::vector<std::pair<std::string, replication::Offence>> offenders;  // they were disconnected
  std::vector<std::string> regrouped;  // the tokens of the seats that changed team, or were let in
  // Only in a private room. A round comes again if someone is taken out of its results.
  std::vector<RoundResult> rounds;
  std::vector<replay::RecordedBlock> round_blocks;
};

struct LifeEnd {
  std::int32_t peak_mass = 0;
  std::uint32_t seconds = 0;
  bool died = true;  // false if the server or a new round cut it short
};

class Records {
 public:
  // Lives get their ids from `seed`, so no two rooms, nor two runs of one, may share it.
  Records(bool keeps_results, std::uint64_t seed)
      : keeps_results_(keeps_results), last_id_(engine::scramble(seed)) {}

  void begin_life(Seat& seat);
  // For a life that goes on in a restored room.
  void resume_life(const Seat& seat);
  // `victim` is null for a bot.
  static void credit_kill(Seat& killer, const Seat* victim);
  void end_life(Seat& seat, const LifeEnd& end, match::ModeIndex mode);
  // Does nothing while a round runs, nor for a round of bots alone.
  void add_round(const match::State& state);

  RoomEvents events;

 private:
  bool keeps_results_;
  std::uint64_t last_id_;
};

}  // namespace coil::room
