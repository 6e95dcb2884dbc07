// Whatever one client sends, the room neither crashes nor disturbs the player beside it.
#include <cstdlib>

#include <fuzzer/FuzzedDataProvider.h>

#include "net/frame.hpp"
#include "tests/room/fake_game.hpp"

using namespace coil;
using namespace coil::room;

namespace {

enum class Action : std::uint8_t {
  kPacket,
  kStream,
  kTicks,
  kReconnect,
  kStranger,
  kMaxValue = kStranger
};

constexpr int kMaxActions = 40;

RoomOptions small_room() {
  RoomOptions options{.seats = 2, .bots = 0, .grace_seconds = 1, .party = true, .debug = true};
  options.rules.world_area_min = 2;
  options.rules.food_density = 5;
  options.rules.shield_seconds = 0;
  options.rules.speed_small = options.rules.speed_boost;
  return options;
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  FuzzedDataProvider input(data, size);
  FakeGame game(small_room());
  FakePlayer& bystander = game.join("bystander");
  bystander.frame_ms = 0;
  FakePlayer* sender = &game.join("sender");
  game.run(0.002);

  const double now_ms = 0;
  std::deque<Pipe> strangers;
  LinkId link = sender->link;
  net::FrameReader frames(net::Role::kServer, kMaxClientPacketBytes);
  for (int i = 0; i < kMaxActions && input.remaining_bytes() > 0; ++i) {
    sender->frame_ms = 0;
    const auto action = input.ConsumeEnum<Action>();
    const auto amount = input.ConsumeIntegral<std::uint8_t>();
    if (action == Action::kPacket) {
      game.room.receive(link, input.ConsumeBytes<std::uint8_t>(amount));
    } else if (action == Action::kStream) {
      std::vector<std::uint8_t> bytes = input.ConsumeBytes<std::uint8_t>(amount);
      std::span<std::uint8_t> unread = bytes;
      while (const auto message = frames.next(unread)) {
        game.room.receive(link, message->payload);
      }
    } else if (action == Action::kTicks) {
      game.run(amount / 1000.0);
    } else if (action == Action::kReconnect) {
      sender = &game.connect("sender");
      link = sender->link;
      frames = net::FrameReader(net::Role::kServer, kMaxClientPacketBytes);
    } else {
      link = game.room.connect(strangers.emplace_back(now_ms, LinkQuality{}, 0));
    }
  }
  game.run(0.04);

  // A fuzzer can guess this token, which no stranger could.
  const bool replaced = bystander.down.closed == engine::CloseReason::kReplaced;
  const bool unharmed =
      !bystander.down.closed && bystander.client.replica().tick == game.world().tick;
  if (bystander.client.desyncs() > 0 || !(unharmed || replaced)) std::abort();
  return 0;
}
