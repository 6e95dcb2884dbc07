#include "protocol/rounds.hpp"

#include <algorithm>
#include <tuple>

namespace coil::protocol {
namespace {

constexpr float kPodiumSeconds = 12;
constexpr float kTellingSeconds = 0.5F;

template <class Include>
std::vector<Member> best_first(std::span<const Seat> seats, std::size_t most, Include&& include) {
  std::vector<const Seat*> order;
  for (const Seat& seat : seats) {
    if (include(seat)) order.push_back(&seat);
  }
  std::ranges::sort(order, {}, [](const Seat* seat) {
    return std::tuple(-seat->round_kills, -seat->round_best_mass, seat->member);
  });
  std::vector<Member> members;
  for (const Seat* seat : std::span(order).first(std::min(most, order.size()))) {
    members.push_back({seat->member, Badge::of(seat->guest.profile), seat->guest.owner,
                       seat->guest.watching, seat->round_kills});
  }
  return members;
}

}  // namespace

void Rounds::start(std::span<Seat> seats, std::uint32_t end_tick) {
  party_ = {.phase = RoundPhase::kRunning, .end_tick = end_tick};
  for (Seat& seat : seats) {
    seat.round_kills = seat.round_best_mass = 0;
  }
}

bool Rounds::update(std::span<Seat> seats, const arena::World& world) {
  for (Seat& seat : seats) {
    if (!running() || !seat.snake) continue;
    seat.round_best_mass = std::max(seat.round_best_mass, world.snakes[seat.snake].mass);
  }
  if (running() && world.tick >= party_.end_tick) {
    party_ = {.phase = RoundPhase::kPodium,
              .end_tick = world.tick + world.rules.ticks(kPodiumSeconds),
              .podium = best_first(seats, kPodiumPlaces,
                                   [](const Seat& s) { return s.round_best_mass > 0; })};
  } else if (party_.phase == RoundPhase::kPodium && world.tick >= party_.end_tick) {
    party_ = {};
  }

  if (world.tick < next_telling_tick_) return false;
  next_telling_tick_ = world.tick + world.rules.ticks(kTellingSeconds);
  party_.members =
      best_first(seats, kMaxPartyMembers, [](const Seat& seat) { return seat.claimed; });
  if (party_ == told_) return false;
  told_ = party_;
  return true;
}

}  // namespace coil::protocol
