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
  departed_.clear();
  for (Seat& seat : seats) {
    seat.round_kills = seat.round_best_mass = 0;
  }
}

void Rounds::cut_short(std::uint32_t tick) {
  if (running()) party_.end_tick = tick;
}

void Rounds::remember(const Seat& seat) {
  if (!running() || seat.round_best_mass == 0 || departed_.size() == kMaxPartyMembers) return;
  departed_.push_back(seat);
}

void Rounds::welcome(Seat& seat) {
  const auto earlier = std::ranges::find_if(
      departed_, [&](const Seat& gone) { return gone.guest.identity == seat.guest.identity; });
  if (earlier == departed_.end()) return;
  seat.round_kills = earlier->round_kills;
  seat.round_best_mass = earlier->round_best_mass;
  departed_.erase(earlier);
}

std::vector<Member> Rounds::find_podium(std::span<const Seat> seats) const {
  std::vector<Seat> all = departed_;
  all.insert(all.end(), seats.begin(), seats.end());
  return best_first(all, kPodiumPlaces, [](const Seat& seat) { return seat.round_best_mass > 0; });
}

bool Rounds::update(std::span<Seat> seats, const arena::World& world) {
  for (Seat& seat : seats) {
    if (!running() || !seat.snake) continue;
    seat.round_best_mass = std::max(seat.round_best_mass, world.snakes[seat.snake].mass);
  }
  if (running() && world.tick >= party_.end_tick) {
    party_ = {.phase = RoundPhase::kPodium,
              .end_tick = world.tick + world.rules.ticks(kPodiumSeconds),
              .podium = find_podium(seats)};
  } else if (party_.phase == RoundPhase::kPodium && world.tick >= party_.end_tick) {
    party_ = {};
  }

  if (world.tick < next_telling_tick_) return false;
  next_telling_tick_ = world.tick + world.rules.ticks(kTellingSeconds);
  // Also those who have no link yet, as a seat is all that it takes to read the room's chat.
  party_.members =
      best_first(seats, kMaxPartyMembers, [](const Seat& seat) { return !seat.guest.ghost; });
  if (party_ == told_) return false;
  told_ = party_;
  return true;
}

}  // namespace coil::protocol
