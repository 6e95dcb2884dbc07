#include "tests/room/fake_game.hpp"

#include <stdexcept>

namespace coil::room {

void Pipe::send(engine::Bytes message) {
  ++messages_sent;
  bytes_sent += message.size();
  const int jitter_ms = random_.between(-quality_.jitter_ms, quality_.jitter_ms);
  in_flight_.emplace_back(now_ms_ + quality_.round_trip_ms / 2.0 + jitter_ms,
                          std::vector(message.begin(), message.end()));
}

std::optional<std::vector<std::uint8_t>> Pipe::take() {
  if (in_flight_.empty() || now_ms_ < std::max(in_flight_.front().first, blocked_until_ms))
    return {};
  auto message = std::move(in_flight_.front().second);
  in_flight_.pop_front();
  return message;
}

FakePlayer::FakePlayer(const double& now_ms, std::string seat_token, LinkQuality link_quality,
                       std::uint64_t seed)
    : token(std::move(seat_token)),
      quality(link_quality),
      random(seed),
      up(now_ms, quality, seed + 1),
      down(now_ms, quality, seed + 2),
      client(up, *this) {}

FakePlayer& FakeGame::join(const std::string& name, LinkQuality quality) {
  return admit({name, {name}, name}, quality);
}

FakePlayer& FakeGame::admit(const Guest& guest, LinkQuality quality) {
  const Admission admission = room.reserve(guest);
  if (admission != Admission::kReserved && admission != Admission::kPending)
    throw std::runtime_error("no seat for " + guest.token);
  return connect(guest.token, quality);
}

engine::Id FakeGame::snake_id(const std::string& token) const {
  const Seat* seat = room.seat_of(token);
  return seat == nullptr ? engine::Id{} : seat->snake;
}

FakePlayer& FakeGame::connect(const std::string& token, LinkQuality quality) {
  FakePlayer& player =
      *players_.emplace_back(std::make_unique<FakePlayer>(now_ms_, token, quality, random_.next()));
  player.link = room.connect(player.down);
  player.client.open(token, now_ms_);
  return player;
}

void FakeGame::hang_up(FakePlayer& player) {
  room.disconnect(player.link);
  player.frame_ms = 0;
}

void FakeGame::run(double seconds) {
  const double end_ms = now_ms_ + seconds * 1000;
  while (now_ms_ < end_ms) {
    ++now_ms_;
    next_tick_ms_ = std::max(next_tick_ms_, asleep_until_ms);
    if (now_ms_ >= next_tick_ms_) serve();
    for (const auto& player : players_) {
      run_player(*player);
    }
  }
}

// As the real server does, it reads its sockets just before each tick.
void FakeGame::serve() {
  next_tick_ms_ += 1000.0 / world().rules.tick_rate;
  for (const auto& player : players_) {
    while (const auto packet = player->up.take()) {
      room.receive(player->link, *packet);
    }
  }
  room.tick();
  if (after_tick) after_tick();
}

void FakeGame::run_player(FakePlayer& player) {
  const LinkQuality& quality = player.quality;
  // A stall never starts within a second of the last, so that each is as long as the quality says.
  if (quality.stall_ms > 0 && now_ms_ > player.up.blocked_until_ms + 1000 &&
      player.random.below(quality.stall_every_ms) == 0) {
    player.up.blocked_until_ms = player.down.blocked_until_ms = now_ms_ + quality.stall_ms;
  }
  while (const auto frame = player.down.take()) {
    if (!player.client.receive(*frame, now_ms_)) throw std::runtime_error("an unreadable frame");
    if (player.after_receive) player.after_receive(player);
  }
  if (player.frame_ms == 0 || now_ms_ < player.next_frame_ms) return;
  player.next_frame_ms = std::max(player.next_frame_ms, now_ms_ - 1) + player.frame_ms;
  if (player.before_draw) player.before_draw(player);
  player.client.advance(now_ms_);
  player.client.predict(now_ms_);
  if (player.after_draw) player.after_draw(player);
}

RoomOptions quiet_room() {
  RoomOptions options{.seats = 8, .bots = 0};
  options.rules.food_density = 0;
  options.rules.world_area_min = 600;
  return options;
}

}  // namespace coil::room
