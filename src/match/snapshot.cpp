// A match as bytes, and its hash.
#include "arena/snapshot.hpp"

#include <array>
#include <utility>

#include "arena/version.hpp"
#include "engine/packet.hpp"
#include "match/match.hpp"
#include "match/scores.hpp"

namespace coil::match {

// This is in the namespace of its type, which is where the list templates look for it.
template <class Stream>
bool serialize(Stream& stream, Player& player) {
  return stream.varint(player.id) && stream.bits64(player.identity.browser) &&
         stream.bits64(player.identity.account) && serialize(stream, player.profile) &&
         engine::serialize_optional(stream, player.bot, arena::kLevelCount - 1) &&
         stream.flag(player.active) && serialize(stream, player.snake) &&
         engine::serialize_optional(stream, player.death_tick, UINT32_MAX) &&
         stream.varint(player.score.kills, arena::kMaxKills) &&
         stream.varint(player.score.best_mass, arena::kMaxMass);
}

namespace {

constexpr std::uint32_t kMaxPlayers = 1 << 16;

template <std::size_t... kIndex>
Mode mode_at(std::size_t index, std::index_sequence<kIndex...> /*all*/) {
  return std::array{Mode(std::in_place_index<kIndex>)...}[index];
}

template <class Stream>
bool serialize_mode(Stream& stream, Mode& mode) {
  constexpr std::size_t kModes = std::variant_size_v<Mode>;
  std::size_t index = mode.index();
  if (!stream.varint(index, kModes - 1)) return false;
  if constexpr (Stream::kReads) mode = mode_at(index, std::make_index_sequence<kModes>());
  return std::visit([&](auto& fields) { return serialize(stream, fields); }, mode);
}

// All but the world, and the owners, which follow from the players.
template <class Stream>
bool serialize_state(Stream& stream, State& state) {
  const auto profile = [&](engine::Id snake) {
    return serialize(stream, Stream::kReads ? state.profiles.add(snake) : state.profiles[snake]);
  };
  return stream.varint(state.bots.count, BotSettings::kMaxCount) && stream.flag(state.bots.stay) &&
         stream.bits(state.bots.mix, 2) && serialize(stream, state.cosmetic_random) &&
         engine::serialize_list(stream, state.players, kMaxPlayers) &&
         engine::serialize_list(stream, state.departed, kMaxDeparted) &&
         engine::serialize_list(stream, state.results, kMaxPlayers) &&
         std::ranges::all_of(state.world().snakes.ids(), profile);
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

engine::BitWriter encode_match(const State& state, Mode mode) {
  engine::BitWriter out;
  out.bits(arena::simulation_id(), 32);
  write_world(out, state.world());
  // One function both reads and writes, so it takes a reference that a writer never writes to.
  serialize_state(out, const_cast<State&>(state));
  serialize_mode(out, mode);
  return out;
}

}  // namespace

std::uint64_t Match::hash() const {
  return engine::hash_bytes(encode_match(state_, mode_).bytes());
}

Snapshot Match::snapshot() const {
  const engine::BitWriter body = encode_match(state_, mode_);
  engine::BitWriter trailer;
  trailer.bits64(engine::hash_bytes(body.bytes()));
  Snapshot bytes(body.bytes().begin(), body.bytes().end());
  bytes.insert(bytes.end(), trailer.bytes().begin(), trailer.bytes().end());
  return bytes;
}

std::variant<Match, SnapshotError> Match::restore(engine::Bytes snapshot) {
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
  if (!serialize_state(in, state) || !serialize_mode(in, mode) || !in.finished() ||
      !link_players_to_snakes(state)) {
    return SnapshotError::kDamaged;
  }
  return Match(std::move(state), mode);
}

}  // namespace coil::match
