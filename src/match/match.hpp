// Everything that decides a game. step() is the only way to change it, so a snapshot and the
// commands after it give the same game, bit for bit, on any machine.
#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <variant>
#include <vector>

#include "engine/probe.hpp"
#include "engine/transport.hpp"
#include "match/commands.hpp"
#include "match/mode.hpp"
#include "match/summary.hpp"

namespace coil::match {

struct MatchOptions {
  arena::Rules rules;
  std::size_t capacity = 500;  // the field can grow to fit this many snakes
  BotSettings bots;
  ModeSettings mode;
};

using Snapshot = std::vector<std::uint8_t>;

// Changes who someone is. A snapshot calls it in the same order when it is written and read.
using PersonEdit = std::function<void(Identity& identity, std::string& name)>;

enum class SnapshotError : std::uint8_t { kDamaged, kOtherSimulation };

class Match {
 public:
  Match(const MatchOptions& options, std::uint64_t seed);

  // Applies the commands in order, and runs one tick.
  void step(std::span<const Command> commands, engine::Probe* probe = nullptr,
            engine::Workers* workers = nullptr);

  // A snapshot starts with the simulation's id, and ends with the hash of all that is before.
  Snapshot snapshot(const PersonEdit& edit = {}) const;
  static std::variant<Match, SnapshotError> restore(engine::Bytes snapshot,
                                                    const PersonEdit& edit = {});
  // Covers all of a snapshot but the names and identities. It costs as much as a snapshot.
  std::uint64_t hash() const;

  Summary summary() const;
  // A new field, on which the players have snakes of their old sizes.
  static Match from_summary(const Summary& summary, const MatchOptions& options,
                            std::uint64_t seed);

  const State& state() const { return state_; }
  const arena::World& world() const { return state_.world(); }
  const Events& events() const { return state_.events; }
  const Round& round() const { return state_.round; }
  ModeStatus mode_status() const;
  // Whether a Spawn would give this player a snake, if they have none.
  bool lets_spawn(const Player& player) const;

 private:
  Match(State state, Mode mode) : state_(std::move(state)), mode_(mode) {}

  State state_;
  Mode mode_;
  std::vector<PlayerId> spawning_;  // only used during a step
};

}  // namespace coil::match
