#include "load/player.hpp"

namespace coil::load {
namespace {

using engine::CloseReason;

constexpr CloseReason kNoCloseCode{};
constexpr std::size_t kMaxFrameBytes = 4 << 20;
constexpr std::size_t kBufferBytes = 64 << 10;

constexpr int kJitterSteps = 13;
constexpr double kThinkMs = 150;
// A boost of one second, about every ten.
constexpr double kBoostMs = 1000;
constexpr float kBoostChance = 0.02F;

}  // namespace

LoadContext::LoadContext(const std::string& url, std::size_t player_count, double inputs_a_second)
    : dialer(url),
      sockets{.role = net::Role::kClient,
              .max_message_bytes = kMaxFrameBytes,
              .max_read_bytes = kBufferBytes,
              .max_backlog_bytes = kBufferBytes},
      players(player_count),
      input_gap_ms(1000 / inputs_a_second) {}

Player::Player(LoadContext& context, Counters& counters, int number, bool verifies)
    : context_(context),
      counters_(counters),
      name_("Load " + std::to_string(number)),
      random_(number),
      tracker_(
          input_, counters, context.faults,
          [this](const arena::Rules& rules) -> RoomModel& {
            return context_.rooms.try_emplace(seat_.socket, rules, context_.players).first->second;
          },
          verifies) {}

void Player::dial() {
  ++dials_;
  context_.dialer.dial(name_, seat_, [this](Dialed dialed) { attach(std::move(dialed)); });
}

void Player::attach(Dialed dialed) {
  --dials_;
  if (!dialed.socket || !context_.poller.watch(dialed.socket->number(), this)) {
    context_.failed_dial_ms = context_.now_ms;
    if (!outage_) refusal_ = dialed.error;
    return;
  }
  seat_ = dialed.seat;
  tracker_.reset_view();
  // The old socket closes after the new one has sent its hello, as when a phone changes network.
  const std::optional<net::WebSocket> old = std::move(connection_.socket);
  connection_.socket.emplace(std::move(*dialed.socket), context_.sockets);
  close_code_.reset();
  frame_ms_ = context_.now_ms;
  respawn_ms_.reset();
  input_.open(seat_.token, context_.now_ms);
}

void Player::drop() {
  connection_.reset();
  tracker_.reset_view();
}

void Player::read() {
  if (stalled || !connection_.socket) return;
  net::WebSocket& socket = *connection_.socket;
  socket.read();
  while (const std::optional<engine::Bytes> frame = socket.next_message()) {
    if (tracker_.watching()) counters_.add_gap(silent_ms());
    frame_ms_ = context_.now_ms;
    ++counters_.updates;
    counters_.payload_bytes += frame->size();
    if (!tracker_.read(*frame, context_.now_ms))
      ++context_.faults.errors["a frame could not be read"];
    if (outage_ && tracker_.watching()) finish_rejoin();
    if (held_since_ms_ && tracker_.watching() && !is_held()) {
      double& longest_ms = context_.rejoins.longest_standstill_ms;
      longest_ms = std::max(longest_ms, context_.now_ms - *std::exchange(held_since_ms_, {}));
    }
  }
  if (socket.state() == net::WebSocket::State::kOpen) return;
  handle_close(static_cast<CloseReason>(socket.peer_close_code()));
  connection_.socket.reset();
  tracker_.reset_view();
}

void Player::handle_close(CloseReason reason) {
  const bool seat_is_gone = reason == CloseReason::kUnknownSeat && outage_;
  if (reason != kNoCloseCode && reason != CloseReason::kStopping && reason != CloseReason::kMoved &&
      !seat_is_gone) {
    close_code_ = static_cast<std::uint16_t>(reason);
    outage_.reset();
    return;
  }
  outage_ = outage_.value_or(Outage{frame_ms_, seat_.token, mass(), reason});
  // In a cluster, the seat may be on another node, which the next dial looks up.
  if (seat_is_gone && seat_.node().empty()) forget_seat();
}

bool Player::is_held() const {
  return tracker_.snake() && tracker_.room().world().snakes[tracker_.snake()].frozen;
}

std::int32_t Player::mass() const {
  return tracker_.snake() ? tracker_.room().world().snakes[tracker_.snake()].mass : 0;
}

// It dials as often as the page does.
void Player::keep_dialing() {
  constexpr double kRedialMs = 500;
  constexpr double kTimeoutMs = 15'000;
  if (connection_.socket || dialing() || context_.now_ms < outage_->next_dial_ms) return;
  if (context_.now_ms - outage_->since_ms > kTimeoutMs) {
    const bool was_told = std::exchange(outage_, {})->reason == CloseReason::kStopping;
    refusal_ = was_told ? "the server was stopping, and was not back within 15 s"
                        : "the server went away, and was not back within 15 s";
    return;
  }
  outage_->next_dial_ms = context_.now_ms + kRedialMs;
  dial();
}

void Player::finish_rejoin() {
  const Outage outage = *std::exchange(outage_, std::nullopt);
  // A single server that could be reached all along has dropped this link for no reason.
  if (outage.reason == kNoCloseCode && seat_.node().empty() &&
      context_.failed_dial_ms < outage.since_ms) {
    close_code_ = 0;
    return;
  }
  const double pause_ms = context_.now_ms - outage.since_ms;
  RejoinStats& stats = context_.rejoins;
  const int had_snake = outage.mass > 0 ? 1 : 0;
  stats.snakes_before += had_snake;
  if (outage.token != seat_.token) {
    ++stats.new_seats;
    stats.longest_wait_for_seat_ms = std::max(stats.longest_wait_for_seat_ms, pause_ms);
    return;
  }
  ++stats.same_seats;
  stats.same_seats_with_snake += had_snake;
  stats.mass_before += outage.mass;
  stats.mass_losses += mass() < outage.mass ? 1 : 0;
  stats.longest_pause_ms = std::max(stats.longest_pause_ms, pause_ms);
  // The server holds a restored snake still for a moment, but not a new one.
  if (!is_held()) return;
  stats.snakes_back += had_snake;
  held_since_ms_ = outage.since_ms;
}

void Player::update() {
  if (outage_) keep_dialing();
  if (!connection_.socket) return;
  const double now_ms = context_.now_ms;
  if (tracker_.snake()) {
    respawn_ms_.reset();
    if (now_ms >= input_ms_) {
      // A hand on a mouse is never quite still, so each input differs from the last.
      input_ms_ = std::max(input_ms_ + context_.input_gap_ms, now_ms);
      if (now_ms >= think_ms_) think();
      jitter_ = (jitter_ + 1) % kJitterSteps;
      const std::int32_t jitter = (jitter_ - kJitterSteps / 2) << (16 - arena::kHeadingBits);
      input_.steer(
          arena::Steer::towards(static_cast<engine::Angle>(steer_.angle() + jitter), steer_.boost));
    }
  } else if (tracker_.watching() && (!respawn_ms_ || now_ms >= *respawn_ms_)) {
    if (respawn_ms_) input_.send(protocol::Play{});
    respawn_ms_ = now_ms + random_.between(500, 1500);
    waypoint_.reset();
  }
  const std::uint64_t sent = input_.inputs_sent();
  input_.advance(now_ms);
  counters_.inputs += input_.inputs_sent() - sent;
  connection_.socket->flush();
}

void Player::think() {
  think_ms_ = context_.now_ms + kThinkMs;
  steer_ = tracker_.room().wander(tracker_.snake(), waypoint_, random_,
                                  context_.now_ms < boost_until_ms_);
  if (random_.chance(kBoostChance)) boost_until_ms_ = context_.now_ms + kBoostMs;
}

}  // namespace coil::load
