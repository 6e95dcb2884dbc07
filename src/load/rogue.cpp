#include "load/rogue.hpp"

namespace coil::load {
namespace {

using engine::CloseReason;

constexpr double kPatienceSeconds = 15;
constexpr int kStormLinks = 5;
// Several times the burst that the server allows at any tick rate.
constexpr int kFloodPackets = 3000;

}  // namespace

Rogue::Rogue(Field& field, int number)
    : field_(field),
      mischief_(static_cast<Mischief>(number % kMischiefNames.size())),
      // A stalled reader's fresh view is the one that could be wrong.
      player_(field, uncounted_, number, mischief_ == Mischief::kStall),
      random_(number) {}

void Rogue::update() {
  player_.update();
  if (const auto refusal = player_.take_refusal()) {
    // An overloaded server is right to refuse.
    if (refusal->find("server_busy") == std::string::npos)
      return fail("could not join: " + *refusal);
    return enter(Phase::kAway, 1);
  }
  const bool time_is_up = field_.now_ms >= until_ms_;
  switch (phase_) {
    case Phase::kAway:
      if (!time_is_up) break;
      views_before_ = player_.tracker().fresh_views();
      // A stalled reader only has to read again.
      if (!std::exchange(player_.stalled, false)) player_.dial();
      enter(Phase::kJoining, kPatienceSeconds);
      break;
    case Phase::kJoining:
      if (!player_.dialing() && player_.tracker().watching() &&
          player_.tracker().fresh_views() > views_before_) {
        episodes_ += std::exchange(misbehaved_, false) ? 1 : 0;
        enter(Phase::kPlaying, 0.5 + 3 * random_.share());
      } else if (time_is_up) {
        fail("was not let back in");
      }
      break;
    case Phase::kPlaying:
      if (player_.take_ending()) {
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

void Rogue::enter(Phase phase, double seconds) {
  phase_ = phase;
  until_ms_ = field_.now_ms + seconds * 1000;
}

void Rogue::misbehave() {
  misbehaved_ = true;
  switch (mischief_) {
    case Mischief::kDrop:
      player_.drop();
      // Some never come back, and leave their seat to lapse.
      if (random_.chance(0.3F)) player_.give_up_seat();
      return enter(Phase::kAway, 2 * random_.share());
    case Mischief::kStall:
      player_.stalled = true;
      // Mostly just past the server's limit, and now and then for long.
      return enter(Phase::kAway, episodes_ % 3 == 2 ? 10 : 4);
    case Mischief::kGarble:
      send_garbage();
      return enter(Phase::kMisbehaving, kPatienceSeconds);
    case Mischief::kFlood: {
      engine::BitWriter packet;
      protocol::ClientPacket::write(packet, protocol::Input{});
      for (int i = 0; i < kFloodPackets; ++i) {
        player_.connection().send(packet.bytes());
      }
      return enter(Phase::kMisbehaving, kPatienceSeconds);
    }
    case Mischief::kStorm:
      for (int i = 1; i < kStormLinks; ++i) {
        player_.dial();
      }
      return enter(Phase::kMisbehaving, kPatienceSeconds);
  }
}

void Rogue::check_outcome() {
  // Which link of a storm the server hears last is chance, so one more settles it.
  if (mischief_ == Mischief::kStorm && !player_.dialing()) return enter(Phase::kAway, 0.5);
  const std::optional<std::uint16_t> code = player_.take_ending();
  if (!code || mischief_ == Mischief::kStorm) {
    if (field_.now_ms >= until_ms_) fail("went unanswered");
    return;
  }
  const CloseReason due =
      mischief_ == Mischief::kFlood ? CloseReason::kFlooding : CloseReason::kMalformed;
  if (*code != static_cast<std::uint16_t>(due))
    return fail("was closed with code " + std::to_string(*code));
  enter(Phase::kAway, random_.share());
}

void Rogue::send_garbage() {
  engine::BitWriter writer;
  protocol::ClientPacket::write(writer, protocol::Input{});
  const engine::Bytes input = writer.bytes();
  const std::array<std::vector<std::uint8_t>, 4> garbage{{
      {input.begin(), input.end() - 1},  // cut short
      std::vector<std::uint8_t>(protocol::kMaxClientPacketBytes + 1),
      {0xff, 0xff},  // of no known type
      {},
  }};
  player_.connection().send(garbage[episodes_ % garbage.size()]);
}

void Rogue::fail(std::string_view what) {
  const std::string_view name = kMischiefNames[static_cast<std::size_t>(mischief_)];
  ++field_.faults.errors[std::string("a rogue (").append(name).append(") ").append(what)];
  misbehaved_ = false;
  player_.drop();
  player_.give_up_seat();
  enter(Phase::kAway, 1);
}

}  // namespace coil::load
