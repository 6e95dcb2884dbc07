// Whatever a server sends, the client reads, predicts and draws it without a crash.
#include <fuzzer/FuzzedDataProvider.h>

#include "tests/room/fake_game.hpp"
#include "wasm/page.hpp"

using namespace coil;
using namespace coil::room;

namespace {

using Frame = std::vector<std::uint8_t>;

enum class Action : std::uint8_t { kReal, kDamaged, kMadeUp, kDraw, kMaxValue = kDraw };

constexpr int kMaxActions = 24;

// The start of a real game. Damaging real frames reaches what random bytes never would.
std::vector<Frame> record_frames() {
  RoomOptions options{.seats = 1, .bots = 3};
  options.rules.world_area_min = 2;
  options.rules.food_density = 10;
  options.rules.mass_large = 100;
  options.rules.segments_large = 20;
  FakeGame game(options);
  FakePlayer& player = game.join("player");
  player.down.blocked_until_ms = INFINITY;
  game.run(1.2);
  player.down.blocked_until_ms = 0;
  std::vector<Frame> frames;
  while (auto frame = player.down.take()) {
    frames.push_back(std::move(*frame));
  }
  return frames;
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const std::vector<Frame> real_frames = record_frames();
  FuzzedDataProvider input(data, size);
  wasm::Page page;
  double now_ms = 0;
  std::size_t next = 0;
  page.open("player", now_ms);

  for (int i = 0; i < kMaxActions && input.remaining_bytes() > 0; ++i) {
    const auto action = input.ConsumeEnum<Action>();
    if (action == Action::kDraw) {
      now_ms += input.ConsumeIntegral<std::uint8_t>();
      page.client.steer(arena::Steer::towards(input.ConsumeIntegral<engine::Angle>(), true));
      page.draw(now_ms);
      continue;
    }
    Frame frame = action == Action::kMadeUp ? Frame() : real_frames[next++];
    if (action != Action::kReal) {
      const auto at = input.ConsumeIntegralInRange<std::size_t>(0, frame.size());
      const Frame patch = input.ConsumeBytes<std::uint8_t>(input.ConsumeIntegral<std::uint8_t>());
      frame.resize(std::max(frame.size(), at + patch.size()));
      std::ranges::copy(patch, frame.begin() + static_cast<std::ptrdiff_t>(at));
    }
    page.receive(frame, now_ms);
  }
  page.start_kill_cam();
  for (int i = 0; i < 3; ++i) {
    page.draw(now_ms += 100);
  }
  return 0;
}
