#include "room/rounds.hpp"

#include <algorithm>
#include <functional>
#include <tuple>
#include <utility>

namespace coil::room {
namespace {

constexpr float kPodiumSeconds = 12;
constexpr float kTellingSeconds = 0.5F;

bool has_played(const Seat& seat) {
  return seat.round_best_mass > 0;
}

bool is_playing(const Seat& seat) {
  return seat.link && !seat.guest.watching;
}

// It overwrites the member at `place`, if there is one, so that the name reuses its memory.
void put_member(std::vector<protocol::Member>& list, std::size_t place, const Seat& seat,
                bool left = false) {
  if (place == list.size()) list.emplace_back();
  list[place] = {.id = seat.member,
                 .badge = match::Badge::of(seat.guest.profile, std::move(list[place].badge.name)),
                 .owner = seat.guest.owner && !left,
                 .watching = seat.guest.watching,
                 .left = left,
                 .kills = seat.round_kills,
                 .best_mass = seat.round_best_mass};
}

auto rank_of(const Seat& seat) {
  return std::tuple(-seat.round_kills, -seat.round_best_mass, seat.member);
}

// The seat that should hold this person's score: one that is playing, or else their first.
Seat* main_seat_of(const Guest& guest, std::span<Seat> seats) {
  Seat* main = nullptr;
  for (Seat& seat : seats) {
    if (!seat.guest.is_same_person(guest)) continue;
    if (main == nullptr || (is_playing(seat) && !is_playing(*main))) main = &seat;
  }
  return main;
}

void move_score(Seat& from, Seat& to) {
  to.round_kills += std::exchange(from.round_kills, 0);
  to.round_best_mass = std::max(to.round_best_mass, std::exchange(from.round_best_mass, 0));
}

}  // namespace

void Rounds::start(std::span<Seat> seats, std::uint32_t end_tick) {
  party_ = {.phase = protocol::RoundPhase::kRunning, .end_tick = end_tick};
  past_ = {};
  for (Seat& seat : seats) {
    seat.round_kills = seat.round_best_mass = 0;
  }
}

void Rounds::cut_short(std::uint32_t tick) {
  if (running()) party_.end_tick = tick;
}

void Rounds::remember(const Seat& seat) {
  if (!running() || !has_played(seat)) return;
  Seat gone = seat;
  if (Seat* earlier = main_seat_of(gone.guest, past_.departed)) return move_score(gone, *earlier);
  if (past_.departed.size() < protocol::kMaxPartyMembers) past_.departed.push_back(std::move(gone));
}

void Rounds::disqualify(const std::string& browser, match::AccountId account) {
  for (std::vector<Seat>* scores : {&past_.departed, &past_.results}) {
    std::erase_if(*scores, [&](const Seat& seat) { return seat.guest.uses(browser, account); });
  }
}

// A person has one score, unless two tabs of theirs are playing at once.
void Rounds::merge_scores(std::span<Seat> seats) {
  for (Seat& gone : past_.departed) {
    if (Seat* main = main_seat_of(gone.guest, seats)) move_score(gone, *main);
  }
  std::erase_if(past_.departed, std::not_fn(has_played));
  for (Seat& seat : seats) {
    if (is_playing(seat) || !has_played(seat)) continue;
    Seat* main = main_seat_of(seat.guest, seats);
    if (main != nullptr && main != &seat) move_score(seat, *main);
  }
}

void Rounds::finish(std::span<Seat> seats, const arena::World& world) {
  merge_scores(seats);
  past_.results = std::exchange(past_.departed, {});
  std::ranges::copy_if(seats, std::back_inserter(past_.results), has_played);
  std::ranges::sort(past_.results, {}, rank_of);
  party_ = {.phase = protocol::RoundPhase::kPodium,
            .end_tick = world.tick + world.rules.ticks(kPodiumSeconds)};
}

// Also those who have no link yet, as a seat is all that it takes to read the room's chat.
void Rounds::list_members(std::span<const Seat> seats) {
  std::vector<protocol::Member>& members = party_.members;
  std::size_t count = 0;
  for (const Seat& seat : seats) {
    if (!seat.guest.ghost) put_member(members, count++, seat);
  }
  // The list has room for all who are here, and then for the best of those who have left.
  std::ranges::sort(past_.departed, {}, rank_of);
  for (const Seat& gone : past_.departed) {
    if (count < protocol::kMaxPartyMembers) put_member(members, count++, gone, true);
  }
  members.resize(count);
  std::ranges::sort(members, {}, [](const protocol::Member& member) {
    return std::tuple(-member.kills, -member.best_mass, member.id);
  });
  party_.podium.resize(std::min<std::size_t>(past_.results.size(), protocol::kPodiumPlaces));
  for (std::size_t place = 0; place < party_.podium.size(); ++place) {
    put_member(party_.podium, place, past_.results[place]);
  }
}

bool Rounds::update(std::span<Seat> seats, const arena::World& world) {
  for (Seat& seat : seats) {
    if (!running() || !seat.snake) continue;
    seat.round_best_mass = std::max(seat.round_best_mass, world.snakes[seat.snake].mass);
  }
  if (running() && world.tick >= party_.end_tick) {
    finish(seats, world);
  } else if (party_.phase == protocol::RoundPhase::kPodium && world.tick >= party_.end_tick) {
    party_ = {};
  }
  if (world.tick < next_telling_tick_) return false;
  next_telling_tick_ = world.tick + world.rules.ticks(kTellingSeconds);
  if (running()) merge_scores(seats);
  list_members(seats);
  if (party_ == told_) return false;
  told_ = party_;
  return true;
}

}  // namespace coil::room
