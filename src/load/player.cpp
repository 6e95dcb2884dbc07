#include "load/player.hpp"

namespace coil::load {
namespace {

using engine::CloseReason;

constexpr CloseReason kNoCloseCode{};
constexpr std::size_t kMaxFrameBytes = 4 << 20;
constexpr std::size_t kBufferBytes = 64 << 10;

}  // namespace

LoadContext::LoadContext(const http_client::Target& target, std::size_t player_count,
                         double inputs_a_second)
    : ClientContext(player_count, inputs_a_second),
      dialer(target),
      sockets{.role = net::Role::kClient,
              .max_message_bytes = kMaxFrameBytes,
              .max_read_bytes = kBufferBytes,
              .max_backlog_bytes = kBufferBytes} {}

Player::Player(LoadContext& context, Counters& counters, int number, bool verifies)
    : context_(context),
      counters_(counters),
      client_(context, counters, connection_, number, verifies) {}

void Player::dial() {
  ++dials_;
  context_.dialer.dial(client_.name(), seat_,
                       [this](http_client::Dialed dialed) { attach(std::move(dialed)); });
}

void Player::attach(http_client::Dialed dialed) {
  --dials_;
  if (!dialed.socket || !context_.poller.watch(dialed.socket->number(), this)) {
    context_.failed_dial_ms = context_.now_ms;
    if (!outage_) refusal_ = dialed.error;
    return;
  }
  seat_ = dialed.seat;
  // The old socket closes after the new one has sent its hello, as when a phone changes network.
  const std::optional<net::WebSocket> old = std::move(connection_.socket);
  connection_.socket.emplace(std::move(*dialed.socket), context_.sockets);
  close_code_.reset();
  frame_ms_ = context_.now_ms;
  client_.open(seat_.socket, seat_.token);
}

void Player::drop() {
  connection_.reset();
  client_.reset_view();
}

void Player::read() {
  if (stalled || !connection_.socket) return;
  net::WebSocket& socket = *connection_.socket;
  socket.read();
  while (const std::optional<engine::Bytes> frame = socket.next_message()) {
    if (tracker().watching()) counters_.add_gap(silent_ms());
    frame_ms_ = context_.now_ms;
    client_.receive(*frame);
    if (outage_ && tracker().watching()) finish_rejoin();
    if (held_since_ms_ && tracker().watching() && !is_held()) {
      double& longest_ms = context_.rejoins.longest_standstill_ms;
      longest_ms = std::max(longest_ms, context_.now_ms - *std::exchange(held_since_ms_, {}));
    }
  }
  if (socket.state() == net::WebSocket::State::kOpen) return;
  handle_close(static_cast<CloseReason>(socket.peer_close_code()));
  connection_.socket.reset();
  client_.reset_view();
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
  return tracker().snake() && tracker().room().world().snakes[tracker().snake()].frozen;
}

std::int32_t Player::mass() const {
  return tracker().snake() ? tracker().room().world().snakes[tracker().snake()].mass : 0;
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
  client_.update();
  connection_.socket->flush();
}

}  // namespace coil::load
