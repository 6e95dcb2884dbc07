// A match as bytes, and its hash.
#include "arena/snapshot.hpp"

#include <array>
#include <utility>

#include "arena/version.hpp"
#include "engine/packet.hpp"
#include "match/match.hpp"
#include "match/scores.hpp"
#include "match/series.hpp"

namespace coil::match {

// This is in the namespace of its type, which is where the list templates look for it.
template <class Stream>
bool serialize(Stream& stream, Score& score) {
  return stream.varint(score.kills, kMaxScore) && stream.varint(score.best_mass, arena::kMaxMass) &&
         stream.varint(score.points, kMaxScore) && stream.varint(score.deaths, kMaxScore) &&
         stream.varint(score.team, arena::kMaxTeams) && stream.varint(score.place, kMaxScore) &&
         stream.varint(score.series_points, kMaxScore);
}

template <class Stream>
bool serialize(Stream& stream, Player& player) {
  return stream.varint(player.id, kFirstBotId + (1 << 29)) &&
         stream.bits64(player.identity.browser) && stream.bits64(player.identity.account) &&
         serialize(stream, player.profile) &&
         engine::serialize_optional(stream, player.bot, arena::kLevelCount - 1) &&
         stream.flag(player.active) && serialize(stream, player.snake) &&
         engine::serialize_optional(stream, player.death_tick, UINT32_MAX) &&
         stream.varint(player.team, arena::kMaxTeams) && stream.flag(player.team_is_fixed) &&
         serialize(stream, player.score);
}

namespace {

constexpr std::uint32_t kMaxPlayers = 1 << 16;

// By its key, so that a snapshot outlasts the adding of another mode.
template <class Stream>
bool serialize_mode_index(Stream& stream, ModeIndex& index) {
  constexpr std::uint32_t kMaxKeyBytes = 64;
  std::string key(kModeKeys[index]);
  if (!stream.text(key, kMaxKeyBytes) || !find_mode(key)) return false;
  if constexpr (Stream::kReads) index = *find_mode(key);
  return true;
}

template <class Stream>
bool serialize_rounds(Stream& stream, State& state) {
  constexpr std::uint32_t kMaxTicks = 1 << 24;
  auto& [mode, teams, auto_round_seconds] = state.settings;
  Round& round = state.round;
  Series& series = state.series;
  const auto points = [&](std::int32_t& of_team) { return stream.varint(of_team, kMaxScore); };
  return serialize_mode_index(stream, mode) && stream.varint(teams, arena::kMaxTeams) &&
         stream.varint(auto_round_seconds, kMaxRoundSeconds) &&
         stream.varint(round.phase, static_cast<std::uint32_t>(RoundPhase::kPodium)) &&
         stream.varint(round.ticks, kMaxTicks) && stream.varint(round.tick, round.ticks) &&
         stream.varint(round.resume_ticks, kMaxTicks) && serialize_mode_index(stream, round.mode) &&
         stream.varint(round.teams, arena::kMaxTeams) &&
         std::ranges::all_of(round.team_points, points) &&
         stream.varint(round.winning_team, arena::kMaxTeams) &&
         stream.varint(series.number, kMaxScore) &&
         stream.varint(series.rounds, kMaxSeriesRounds) &&
         stream.varint(series.round, series.rounds) &&
         stream.varint(series.round_seconds, kMaxRoundSeconds) &&
         stream.varint(series.break_seconds, kMaxRoundSeconds);
}

// Between rounds, the mode's fields mean nothing.
template <class Stream>
bool serialize_mode(Stream& stream, const Round& round, Mode& mode) {
  if (!round.is_running()) return true;
  if constexpr (Stream::kReads) mode = make_mode(round.mode);
  return std::visit([&](auto& fields) { return fields.serialize(stream); }, mode);
}

// A copy of all that names people, so that it can be edited on its way.
struct People {
  static People of(const State& state) {
    People people{state.players, state.departed, state.results, state.standings};
    for (const engine::Id snake : state.world().snakes.ids()) {
      people.snakes.push_back(
          {.identity = state.identity_of(snake), .profile = state.profiles[snake]});
    }
    return people;
  }

  void apply(const PersonEdit& edit) {
    if (!edit) return;
    for (std::vector<Player>* list : {&players, &departed, &results, &standings, &snakes}) {
      for (Player& player : *list) {
        edit(player.identity, player.profile.name);
      }
    }
  }

  void move_into(State& state) {
    state.players = std::move(players);
    state.departed = std::move(departed);
    state.results = std::move(results);
    state.standings = std::move(standings);
    for (std::size_t row = 0; row < snakes.size(); ++row) {
      state.profiles.add(state.world().snakes.ids()[row], std::move(snakes[row].profile));
    }
  }

  std::vector<Player> players;
  std::vector<Player> departed;
  std::vector<Player> results;
  std::vector<Player> standings;
  std::vector<Player> snakes;  // by row; only their profiles are stored
};

// All but the world, and the owners, which follow from the players.
template <class Stream>
bool serialize_state(Stream& stream, State& state, People& people) {
  const auto profile = [&](Player& snake) { return serialize(stream, snake.profile); };
  people.snakes.resize(state.world().snakes.size());
  return stream.varint(state.bots.count, BotSettings::kMaxCount) && stream.flag(state.bots.stay) &&
         stream.bits(state.bots.mix, 2) && serialize(stream, state.cosmetic_random) &&
         engine::serialize_list(stream, people.players, kMaxPlayers) &&
         engine::serialize_list(stream, people.departed, kMaxDeparted) &&
         engine::serialize_list(stream, people.results, kMaxPlayers) &&
         engine::serialize_list(stream, people.standings, kMaxStandings) &&
         serialize_rounds(stream, state) && std::ranges::all_of(people.snakes, profile);
}

// False unless the ids rise, and each player's snake is alive and is theirs alone.
bool link_players_to_snakes(State& state) {
  PlayerId last = 0;
  for (const Player& player : state.players) {
    if (player.id <= std::exchange(last, player.id)) return false;
    if (!player.snake) continue;
    if (!state.world().snakes.has(player.snake) || state.owners.has(player.snake)) return false;
    state.owners.add(player.snake, player.id);
  }
  return true;
}

engine::BitWriter encode_match(const State& state, Mode mode, const PersonEdit& edit) {
  People people = People::of(state);
  people.apply(edit);
  engine::BitWriter out;
  out.bits(arena::simulation_id(), 32);
  write_world(out, state.world());
  // One function both reads and writes, so it takes a reference that a writer never writes to.
  serialize_state(out, const_cast<State&>(state), people);
  serialize_mode(out, state.round, mode);
  return out;
}

}  // namespace

std::uint64_t Match::hash() const {
  const auto forget = [](Identity& identity, std::string& name) {
    identity = {};
    name.clear();
  };
  return engine::hash_bytes(encode_match(state_, mode_, forget).bytes());
}

Snapshot Match::snapshot(const PersonEdit& edit) const {
  const engine::BitWriter body = encode_match(state_, mode_, edit);
  engine::BitWriter trailer;
  trailer.bits64(engine::hash_bytes(body.bytes()));
  Snapshot bytes(body.bytes().begin(), body.bytes().end());
  bytes.insert(bytes.end(), trailer.bytes().begin(), trailer.bytes().end());
  return bytes;
}

std::variant<Match, SnapshotError> Match::restore(engine::Bytes snapshot, const PersonEdit& edit) {
  std::uint64_t hash = 0;
  if (snapshot.size() < sizeof hash) return SnapshotError::kDamaged;
  const engine::Bytes body = snapshot.first(snapshot.size() - sizeof hash);
  engine::BitReader(snapshot.last(sizeof hash)).bits64(hash);

  engine::BitReader in(body);
  std::uint32_t simulation = 0;
  if (hash != engine::hash_bytes(body) || !in.bits(simulation, 32)) return SnapshotError::kDamaged;
  if (simulation != arena::simulation_id()) return SnapshotError::kOtherSimulation;

  std::optional<arena::World> world = arena::read_world(in);
  if (!world) return SnapshotError::kDamaged;
  State state{arena::Arena(std::move(*world))};
  Mode mode;
  People people;
  if (!serialize_state(in, state, people) || !serialize_mode(in, state.round, mode) ||
      !in.finished()) {
    return SnapshotError::kDamaged;
  }
  people.apply(edit);
  people.move_into(state);
  if (!link_players_to_snakes(state)) return SnapshotError::kDamaged;
  return Match(std::move(state), mode);
}

}  // namespace coil::match
