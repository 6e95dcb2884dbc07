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
  const PlayerId* owner = owners.find(snake);
  return owner == nullptr ? nullptr : find(*owner);
}

void State::add_player(Player player) {
  if (player.id == 0 || find(player.id) != nullptr) return;
  player.profile = sendable(std::move(player.profile));
  const auto place = std::ranges::lower_bound(players, player.id, {}, &Player::id);
  players.insert(place, std::move(player));
}

void State::spawn(Player& player, std::int32_t mass) {
  player.snake = arena.join({mass, player.profile.skin.body[0], player.bot});
  profiles.add(player.snake, player.profile);
  owners.add(player.snake, player.id);
  events.births.push_back({player.id, player.snake});
}

}  // namespace coil::match
