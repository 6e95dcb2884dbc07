#include "load/player.hpp"

namespace coil::load {
namespace {

constexpr std::size_t kMaxFrameBytes = 4 << 20;
constexpr std::size_t kBufferBytes = 64 << 10;

constexpr int kTremorSteps = 13;
constexpr double kThinkMs = 150;
// A boost of one second, about every ten.
constexpr double kBoostMs = 1000;
constexpr float kBoostChance = 0.02F;

}  // namespace

Field::Field(const std::string& url, std::size_t player_count, double inputs_a_second)
    : dialer(url),
      sockets{.role = net::Role::kClient,
              .max_message_bytes = kMaxFrameBytes,
              .max_read_bytes = kBufferBytes,
              .max_backlog_bytes = kBufferBytes},
      players(player_count),
      input_gap_ms(1000 / inputs_a_second) {}

Player::Player(Field& field, Tally& tally, int number, bool verifies)
    : field_(field),
      tally_(tally),
      name_("Load " + std::to_string(number)),
      random_(number),
      tracker_(
          input_, tally, field.faults,
          [this](const arena::Rules& rules) -> Flock& {
            return field_.flocks.try_emplace(seat_.socket, rules, field_.players).first->second;
          },
          verifies) {}

void Player::dial() {
  ++dials_;
  field_.dialer.dial(name_, seat_, [this](Dialed dialed) { attach(std::move(dialed)); });
}

void Player::attach(Dialed dialed) {
  --dials_;
  if (!dialed.socket || !field_.poller.watch(dialed.socket->number(), this)) {
    if (!displaced_) refusal_ = dialed.error;
    return;
  }
  seat_ = dialed.seat;
  tracker_.lose_track();
  // The old socket closes after the new one has spoken, as when a phone changes network.
  const std::optional<net::WebSocket> old = std::move(connection_.socket);
  connection_.socket.emplace(std::move(*dialed.socket), field_.sockets);
  ending_.reset();
  frame_ms_ = field_.now_ms;
  replay_ms_.reset();
  input_.open(seat_.token, field_.now_ms);
}

void Player::drop() {
  connection_.reset();
  tracker_.lose_track();
}

void Player::read() {
  if (stalled || !connection_.socket) return;
  net::WebSocket& socket = *connection_.socket;
  socket.read();
  while (const std::optional<engine::Bytes> frame = socket.next_message()) {
    if (tracker_.watching()) tally_.add_gap(silent_ms());
    frame_ms_ = field_.now_ms;
    ++tally_.updates;
    tally_.payload_bytes += frame->size();
    if (!tracker_.read(*frame, field_.now_ms)) ++field_.faults.errors["a frame could not be read"];
    if (displaced_ && tracker_.watching()) settle();
  }
  if (socket.state() == net::WebSocket::State::kOpen) return;
  using engine::CloseReason;
  const auto reason = static_cast<CloseReason>(socket.peer_close_code());
  const bool node_gone = reason == CloseReason() || reason == CloseReason::kMoved ||
                         (reason == CloseReason::kUnknownSeat && displaced_);
  if (node_gone && !seat_.node().empty()) {
    displaced_ = displaced_.value_or(Displacement{frame_ms_, seat_.token, mass()});
  } else {
    ending_ = socket.peer_close_code();
  }
  connection_.socket.reset();
  tracker_.lose_track();
}

std::int32_t Player::mass() const {
  return tracker_.snake() ? tracker_.flock().world().snakes[tracker_.snake()].mass : 0;
}

// As often as the page does, and for as long.
void Player::keep_dialing() {
  constexpr double kRedialMs = 500;
  constexpr double kPatienceMs = 15'000;
  if (connection_.socket || dialing() || field_.now_ms < displaced_->next_dial_ms) return;
  if (field_.now_ms - displaced_->since_ms > kPatienceMs) {
    displaced_.reset();
    refusal_ = "its node was lost, and no other took it";
    return;
  }
  displaced_->next_dial_ms = field_.now_ms + kRedialMs;
  dial();
}

void Player::settle() {
  const Displacement was = *std::exchange(displaced_, std::nullopt);
  const double pause_ms = field_.now_ms - was.since_ms;
  Upheavals& all = field_.upheavals;
  if (was.token != seat_.token) {
    ++all.new_games;
    all.longest_wait_for_game_ms = std::max(all.longest_wait_for_game_ms, pause_ms);
    return;
  }
  ++all.moves;
  all.snakes_moved += was.mass > 0 ? 1 : 0;
  all.mass_moved += was.mass;
  all.moves_with_mass_lost += mass() < was.mass ? 1 : 0;
  all.longest_move_ms = std::max(all.longest_move_ms, pause_ms);
}

void Player::update() {
  if (displaced_) keep_dialing();
  if (!connection_.socket) return;
  const double now_ms = field_.now_ms;
  if (tracker_.snake()) {
    replay_ms_.reset();
    if (now_ms >= input_ms_) {
      // A hand on a mouse is never quite still, so each input differs from the last.
      input_ms_ = std::max(input_ms_ + field_.input_gap_ms, now_ms);
      if (now_ms >= think_ms_) think();
      tremor_ = (tremor_ + 1) % kTremorSteps;
      const std::int32_t tremor = (tremor_ - kTremorSteps / 2) << (16 - arena::kHeadingBits);
      input_.steer(arena::Steer::towards(static_cast<engine::Angle>(course_.angle() + tremor),
                                         course_.boost));
    }
  } else if (tracker_.watching() && (!replay_ms_ || now_ms >= *replay_ms_)) {
    if (replay_ms_) input_.send(protocol::Play{});
    replay_ms_ = now_ms + random_.between(500, 1500);
    waypoint_.reset();
  }
  const std::uint64_t sent = input_.inputs_sent();
  input_.advance(now_ms);
  tally_.inputs += input_.inputs_sent() - sent;
  connection_.socket->flush();
}

void Player::think() {
  think_ms_ = field_.now_ms + kThinkMs;
  course_ =
      tracker_.flock().roam(tracker_.snake(), waypoint_, random_, field_.now_ms < boost_until_ms_);
  if (random_.chance(kBoostChance)) boost_until_ms_ = field_.now_ms + kBoostMs;
}

}  // namespace coil::load
