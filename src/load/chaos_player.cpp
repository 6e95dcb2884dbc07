#include "load/chaos_player.hpp"

namespace coil::load {
namespace {

using engine::CloseReason;

constexpr double kTimeoutSeconds = 15;
constexpr int kStormLinks = 5;
// Several times the burst that the server allows at any tick rate.
constexpr int kFloodPackets = 3000;

}  // namespace

ChaosPlayer::ChaosPlayer(LoadContext& context, int number)
    : context_(context),
      kind_(static_cast<ChaosKind>(number % kChaosKindNames.size())),
      // A stalled reader's fresh view is the one that could be wrong.
      player_(context, uncounted_, number, kind_ == ChaosKind::kStall),
      random_(number) {}

void ChaosPlayer::update() {
  player_.update();
  if (const auto refusal = player_.take_refusal()) {
    // An overloaded server is right to refuse.
    if (refusal->find("server_busy") == std::string::npos)
      return fail("could not join: " + *refusal);
    return enter(Phase::kAway, 1);
  }
  const bool time_is_up = context_.now_ms >= until_ms_;
  switch (phase_) {
    case Phase::kAway:
      if (!time_is_up) break;
      views_before_ = player_.tracker().fresh_views();
      // A stalled reader only has to read again.
      if (!std::exchange(player_.stalled, false)) player_.dial();
      enter(Phase::kJoining, kTimeoutSeconds);
      break;
    case Phase::kJoining:
      if (!player_.dialing() && player_.tracker().watching() &&
          player_.tracker().fresh_views() > views_before_) {
        recoveries_ += std::exchange(misbehaved_, false) ? 1 : 0;
        enter(Phase::kPlaying, 0.5 + 3 * random_.share());
      } else if (time_is_up) {
        fail("was not let back in");
      }
      break;
    case Phase::kPlaying:
      if (player_.take_close_code()) {
        fail("was closed while behaving");
      } else if (time_is_up) {
        misbehave();
      }
      break;
    case Phase::kMisbehaving:
      check_outcome();
      break;
  }
}

void ChaosPlayer::enter(Phase phase, double seconds) {
  phase_ = phase;
  until_ms_ = context_.now_ms + seconds * 1000;
}

void ChaosPlayer::misbehave() {
  misbehaved_ = true;
  switch (kind_) {
    case ChaosKind::kDrop:
      player_.drop();
      // Some never come back, and let their seat expire.
      if (random_.chance(0.3F)) player_.forget_seat();
      return enter(Phase::kAway, 2 * random_.share());
    case ChaosKind::kStall:
      player_.stalled = true;
      // Mostly just past the server's limit, and now and then for long.
      return enter(Phase::kAway, recoveries_ % 3 == 2 ? 10 : 4);
    case ChaosKind::kMalformed:
      send_garbage();
      return enter(Phase::kMisbehaving, kTimeoutSeconds);
    case ChaosKind::kFlood: {
      engine::BitWriter packet;
      protocol::ClientPacket::write(packet, protocol::Input{});
      for (int i = 0; i < kFloodPackets; ++i) {
        player_.connection().send(packet.bytes());
      }
      return enter(Phase::kMisbehaving, kTimeoutSeconds);
    }
    case ChaosKind::kStorm:
      for (int i = 1; i < kStormLinks; ++i) {
        player_.dial();
      }
      return enter(Phase::kMisbehaving, kTimeoutSeconds);
  }
}

void ChaosPlayer::check_outcome() {
  // Any link of a storm may reach the server last, so the player dials once more afterwards.
  if (kind_ == ChaosKind::kStorm && !player_.dialing()) return enter(Phase::kAway, 0.5);
  const std::optional<std::uint16_t> code = player_.take_close_code();
  if (!code || kind_ == ChaosKind::kStorm) {
    if (context_.now_ms >= until_ms_) fail("went unanswered");
    return;
  }
  const CloseReason due =
      kind_ == ChaosKind::kFlood ? CloseReason::kFlooding : CloseReason::kMalformed;
  if (*code != static_cast<std::uint16_t>(due))
    return fail("was closed with code " + std::to_string(*code));
  enter(Phase::kAway, random_.share());
}

void ChaosPlayer::send_garbage() {
  engine::BitWriter writer;
  protocol::ClientPacket::write(writer, protocol::Input{});
  const engine::Bytes input = writer.bytes();
  const std::array<std::vector<std::uint8_t>, 4> garbage{{
      {input.begin(), input.end() - 1},  // cut short
      std::vector<std::uint8_t>(protocol::kMaxClientPacketBytes + 1),
      {0xff, 0xff},  // of no known type
      {},
  }};
  player_.connection().send(garbage[recoveries_ % garbage.size()]);
}

void ChaosPlayer::fail(std::string_view what) {
  const std::string_view name = kChaosKindNames[static_cast<std::size_t>(kind_)];
  ++context_.faults.errors[std::string("a chaos player (").append(name).append(") ").append(what)];
  misbehaved_ = false;
  player_.drop();
  player_.forget_seat();
  enter(Phase::kAway, 1);
}

}  // namespace coil::load
