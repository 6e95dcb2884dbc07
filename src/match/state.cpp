#include "match/state.hpp"

#include <algorithm>
#include <utility>

namespace coil::match {

const Player* State::find(PlayerId id) const {
  const auto found = std::ranges::lower_bound(players, id, {}, &Player::id);
  return found != players.end() && found->id == id ? &*found : nullptr;
}

Player* State::find(PlayerId id) {
  return const_cast<Player*>(std::as_const(*this).find(id));
}

Player* State::owner_of(engine::Id snake) {
  return find(owner_id_of(snake));
}

PlayerId State::owner_id_of(engine::Id snake) const {
  const PlayerId* owner = owners.find(snake);
  return owner == nullptr ? 0 : *owner;
}

Identity State::identity_of(engine::Id snake) const {
  const Player* owner = find(owner_id_of(snake));
  return owner == nullptr ? Identity{} : owner->identity;
}

void State::add_player(Player player) {
  if (player.id == 0 || find(player.id) != nullptr) return;
  player.profile = sendable(std::move(player.profile));
  const auto place = std::ranges::lower_bound(players, player.id, {}, &Player::id);
  players.insert(place, std::move(player));
}

void State::spawn(Player& player, std::int32_t mass) {
  Profile profile = in_team(player.profile, player.team);
  player.snake = arena.join({mass, profile.skin.body[0], player.bot, player.team});
  profiles.add(player.snake, std::move(profile));
  owners.add(player.snake, player.id);
  events.births.push_back({player.id, player.snake});
  if (!round.is_running()) return;
  player.score.best_mass = std::max(player.score.best_mass, world().snakes[player.snake].mass);
}

void State::award(Player& player, std::int32_t points) {
  const auto add = [points](std::int32_t& sum) { sum = std::clamp(sum + points, 0, kMaxScore); };
  add(player.score.points);
  if (player.team != 0) add(round.team_points[player.team - 1]);
}

void State::clear_field() {
  for (const engine::Id snake : world().snakes.ids()) {
    arena.remove(snake, arena::Cause::kCleared);
  }
  events.field_cleared = true;
}

}  // namespace coil::match
