#include "tests/peer/player.hpp"

#include <algorithm>
#include <chrono>

#include "arena/version.hpp"
#include "engine/hash.hpp"
#include "protocol/client_messages.hpp"

namespace coil::peer {
namespace {

double now_ms() {
  const auto now = std::chrono::steady_clock::now().time_since_epoch();
  return std::chrono::duration<double, std::milli>(now).count();
}

}  // namespace

Player::Player(int port, const Reply& seat, std::size_t fragment_bytes)
    : Player(port, seat, fragment_bytes, Build::kThis) {}

Player::Player(int port, const Reply& seat, std::size_t fragment_bytes, Build build)
    : connection(port), port_(port), seat_(seat), fragment_bytes_(fragment_bytes) {
  if (build == Build::kOther) {
    const protocol::Hello hello{protocol::compatibility_id(arena::simulation_id() + 1)};
    protocol::ClientPacket::write(other_greeting_, hello);
    protocol::ClientPacket::write(other_greeting_, protocol::Sit{seat.json("token")});
  }
  connection.upgrade('/' + seat.json("socket"));
  client.open(seat.json("token"), now_ms());
}

Reply Player::post_as_host(const std::string& part, const std::string& body) const {
  return fetch(port_, {"POST",
                       "/api/rooms/" + seat_.json("id") + '/' + part,
                       {{"Coil-Key", seat_.json("token")}},
                       body});
}

void Player::send(engine::Bytes message) {
  connection.send(other_greeting_.bytes().empty() ? message : other_greeting_.bytes(),
                  fragment_bytes_);
  other_greeting_.clear();
}

bool Player::play_frame() {
  const auto frame = connection.receive();
  if (!frame || !client.receive(*frame, now_ms())) return false;
  if (snake() != nullptr) {
    client.steer(
        arena::Steer::towards(snake()->snake.heading + (circles ? engine::kQuarterTurn : 0)));
  }
  client.advance(now_ms());
  return true;
}

bool Player::play_until(const std::function<bool()>& done) {
  constexpr int kMaxFrames = 900;
  for (int frame = 0; frame < kMaxFrames && !done(); ++frame) {
    if (!play_frame()) return false;
  }
  return done();
}

bool Player::sees(const std::string& name) const {
  return std::ranges::any_of(client.replica().snakes,
                             [&](const auto& seen) { return seen.profile.name == name; });
}

}  // namespace coil::peer
