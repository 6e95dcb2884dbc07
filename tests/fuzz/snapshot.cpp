// Whatever a snapshot holds, it is either refused or runs in a room without a crash.
#include <cstdlib>

#include <fuzzer/FuzzedDataProvider.h>

#include "tests/match/sealed.hpp"
#include "tests/room/fake_game.hpp"

using namespace coil;
using namespace coil::room;

namespace {

RoomOptions tiny_room() {
  RoomOptions options{.seats = 2, .bots = 3, .bots_stay = true, .party = true};
  options.mode = {*match::find_mode("hill"), 2};
  options.rules.power_ups = true;
  options.rules.power_up_density = 1;
  options.rules.world_area_min = 2;
  options.rules.world_area_per_snake = 0.3F;
  options.rules.food_density = 8;
  options.rules.rich_share = 0.05F;
  options.rules.shield_seconds = 0;
  options.rules.mass_large = 100;
  options.rules.segments_large = 20;
  return options;
}

// In mid-round, and with a leaver. Damaging a real one reaches what random bytes never would.
SavedRoom save_real_room() {
  FakeGame game(tiny_room());
  game.admit({.token = "owner", .identity = "owner", .owner = true});
  FakePlayer& leaver = game.join("leaver");
  game.room.submit(StartRound{5});
  game.run(2);
  leaver.client.ask(Leave{});
  game.run(0.5);
  return game.room.save();
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const SavedRoom real = save_real_room();
  FuzzedDataProvider input(data, size);
  SavedRoom saved = real;
  match::Snapshot& bytes = saved.snapshot;
  while (input.remaining_bytes() > 0) {
    const auto at = input.ConsumeIntegralInRange<std::size_t>(0, bytes.size());
    const auto patch = input.ConsumeBytes<std::uint8_t>(input.ConsumeIntegralInRange(1, 16));
    bytes.resize(std::max(bytes.size(), at + patch.size()));
    for (std::size_t i = 0; i < patch.size(); ++i) {
      bytes[at + i] ^= patch[i];
    }
  }
  bytes = match::resealed(bytes);

  auto read = match::Match::restore(bytes);
  auto* restored = std::get_if<match::Match>(&read);
  if (restored == nullptr) return 0;
  if (restored->snapshot() != bytes) std::abort();
  // Thousands of bots would be valid, but slow.
  const std::array<match::Command, 1> few_bots{match::SetBots{{.count = 3}}};
  for (int tick = 0; tick < 20; ++tick) {
    restored->step(few_bots);
  }

  FakeGame game(tiny_room(), saved);
  game.connect("owner");
  game.run(0.15);
  return 0;
}
