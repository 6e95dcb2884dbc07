// Plays the same half minute twice, local and remote, and fails unless both look the same.
#include <cstdio>
#include <string>

#include "engine/local_game.hpp"
#include "stars.hpp"

namespace stars {
namespace {

using engine::Id;
using engine::Transform;

constexpr int kTicks = 30 * kTickRate;

// The frontend. Its screen is a line of text.
struct Ticket {
  void added(Id /*id*/, const Star& /*star*/) { text += '*'; }
  void changed(Id /*id*/, const Score& score) { text += std::to_string(score.stars); }
  void heard(const Catch& /*event*/) {
    text += "! ";
    ++catches;
  }

  std::string text;
  int catches = 0;
};

// Stands in for a person: drives towards the lowest star that it sees.
template <class Game>
void drive(Game& game) {
  const World::Registry& entities = game.entities();
  const Id cart = cart_of(entities, game.player());
  if (!cart) return;
  const std::int32_t here = entities.get<Transform>(cart).position.x;
  engine::Point lowest{here, -engine::kMaxCoordinate};
  for (const Id star : entities.all<Star>().ids()) {
    const engine::Point place = entities.get<Transform>(star).position;
    if (place.y > lowest.y) lowest = place;
  }
  game.send({std::clamp((lowest.x - here) / engine::kSubunits, -1, 1)});
}

Ticket play_local() {
  Ticket ticket;
  engine::LocalGame<Rules> game({});
  for (int tick = 0; tick < kTicks; ++tick) {
    drive(game);
    game.tick(ticket);
  }
  return ticket;
}

// Over a network, each end of the link would be a Channel around a socket.
Ticket play_remote() {
  Ticket ticket;
  engine::MemoryLink link;
  engine::Host<Rules> host({});
  host.connect(link.host_end());
  engine::RemoteGame<Rules> game(link.player_end());
  for (int tick = 0; tick < kTicks; ++tick) {
    drive(game);
    host.tick();
    game.update(ticket);
  }
  return ticket;
}

}  // namespace
}  // namespace stars

int main() {
  const stars::Ticket local = stars::play_local();
  const stars::Ticket remote = stars::play_remote();
  std::printf("local:  %s\nremote: %s\n", local.text.c_str(), remote.text.c_str());
  return local.catches > 0 && local.text == remote.text ? 0 : 1;
}
