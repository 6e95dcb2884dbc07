#include "server/rooms/presence.hpp"

#include <algorithm>
#include <ranges>

namespace coil::server {
namespace {

// Oldest first.
auto holds_under(const auto& index, const std::string& key) {
  const auto [first, last] = index.equal_range(key);
  return std::ranges::subrange(first, last);
}

auto holds_of(const auto& holds, const Person& person) {
  return holds_under(holds, person.id());
}

void unlist(auto& index, const std::string& key, const Presence::Hold* hold) {
  index.erase(std::ranges::find_if(holds_under(index, key),
                                   [&](const auto& held) { return held.second == hold; }));
}

}  // namespace

Presence::Hold::Hold(Presence& presence, Visit visit, Quota::Ticket ticket)
    : presence_(presence), visit_(std::move(visit)), ticket_(std::move(ticket)) {
  const std::lock_guard lock(presence_.mutex_);
  presence_.holds_.emplace(visit_.person.id(), this);
  presence_.by_browser_.emplace(visit_.person.browser, this);
}

Presence::Hold::~Hold() {
  const std::lock_guard lock(presence_.mutex_);
  unlist(presence_.holds_, visit_.person.id(), this);
  unlist(presence_.by_browser_, visit_.person.browser, this);
}

Visit Presence::Hold::visit() const {
  const std::lock_guard lock(presence_.mutex_);
  return visit_;
}

std::optional<Visit> Presence::seat_in(std::string_view room, const Person& person) const {
  const std::lock_guard lock(mutex_);
  const Visit* latest = nullptr;
  for (const auto& [id, hold] : holds_of(holds_, person)) {
    const Visit& visit = hold->visit_;
    if (!room.empty() && visit.room == room && !visit.ghost &&
        visit.person.browser == person.browser) {
      latest = &visit;
    }
  }
  return latest == nullptr ? std::nullopt : std::optional(*latest);
}

bool Presence::is_seated(const Person& person) const {
  const std::lock_guard lock(mutex_);
  return std::ranges::any_of(holds_of(holds_, person), [&](const auto& held) {
    const Visit& visit = held.second->visit_;
    return !visit.room.empty() && visit.person.browser == person.browser;
  });
}

std::vector<Visit> Presence::visits(const Filter& filter) const {
  const std::lock_guard lock(mutex_);
  std::vector<Visit> found;
  for (const auto& [id, hold] : holds_) {
    if (filter(hold->visit_.person)) found.push_back(hold->visit_);
  }
  return found;
}

std::vector<Visit> Presence::visits_of(match::AccountId account) const {
  const std::lock_guard lock(mutex_);
  std::vector<Visit> found;
  for (const auto& [id, hold] : holds_of(holds_, {.account = account})) {
    found.push_back(hold->visit_);
  }
  return found;
}

std::vector<Visit> Presence::visits_in_browser(const std::string& browser) const {
  const std::lock_guard lock(mutex_);
  std::vector<Visit> found;
  for (const auto& [id, hold] : holds_under(by_browser_, browser)) {
    found.push_back(hold->visit_);
  }
  return found;
}

std::vector<Visit> Presence::seats_of(const Person& person) const {
  std::vector<Visit> found = visits_in_browser(person.browser);
  if (person.account != 0) {
    for (const Visit& visit : visits_of(person.account)) {
      if (visit.person.browser != person.browser) found.push_back(visit);
    }
  }
  std::erase_if(found, [](const Visit& visit) { return visit.room.empty() || visit.ghost; });
  return found;
}

bool Presence::has_seat_in(std::string_view room, const Person& person) const {
  return std::ranges::count(seats_of(person), room, &Visit::room) > 0;
}

std::vector<Visit> Presence::members(std::string_view room) const {
  const std::lock_guard lock(mutex_);
  std::vector<Visit> found;
  for (const auto& [id, hold] : holds_) {
    const Visit& visit = hold->visit_;
    if (!room.empty() && visit.room == room && !visit.ghost) found.push_back(visit);
  }
  return found;
}

void Presence::end_streams(const Filter& filter) {
  const std::lock_guard lock(mutex_);
  for (const auto& [id, hold] : holds_) {
    if (hold->visit_.room.empty() && filter(hold->visit_.person)) hold->ended_ = true;
  }
}

void Presence::refresh(const Visit& seat, const std::string& name, bool admin) {
  const std::lock_guard lock(mutex_);
  for (const auto& [id, hold] : holds_of(holds_, seat.person)) {
    if (hold->visit_.room.empty() || hold->visit_.token != seat.token) continue;
    hold->visit_.badge.name = name;
    hold->visit_.person.admin = admin;
  }
}

void Presence::replace_login(const Person& was, const std::string& login) {
  const std::lock_guard lock(mutex_);
  for (const auto& [id, hold] : holds_of(holds_, was)) {
    Person& person = hold->visit_.person;
    if (!hold->visit_.room.empty() && person.browser == was.browser && person.login == was.login) {
      person.login = login;
    }
  }
}

Quota::Ticket Presence::take_ticket(const Visit& seat) {
  const std::lock_guard lock(mutex_);
  for (const auto& [id, hold] : holds_of(holds_, seat.person)) {
    if (hold->visit_.token == seat.token) return std::move(hold->ticket_);
  }
  return {};
}

std::optional<Visit> Presence::start_playing(Hold& seat) {
  const std::lock_guard lock(mutex_);
  std::optional<Visit> earlier;
  for (const auto& [id, hold] : holds_of(holds_, seat.visit_.person)) {
    if (std::exchange(hold->playing_, hold == &seat) && hold != &seat) earlier = hold->visit_;
  }
  return earlier;
}

void Presence::stop_playing(Hold& seat) {
  const std::lock_guard lock(mutex_);
  seat.playing_ = false;
}

Presence::Accounts Presence::accounts() const {
  std::map<match::AccountId, bool> playing;
  {
    const std::lock_guard lock(mutex_);
    for (const auto& [id, hold] : holds_) {
      if (const auto account = hold->visit_.person.account) playing[account] |= hold->playing_;
    }
  }
  Accounts accounts;
  for (const auto& [account, plays] : playing) {
    (plays ? accounts.playing : accounts.online).push_back(account);
  }
  return accounts;
}

Presence::Status Presence::status_of(match::AccountId account) const {
  const std::lock_guard lock(mutex_);
  Status status = Status::kOffline;
  for (const auto& [id, hold] : holds_of(holds_, {.account = account})) {
    status = std::min(status, hold->playing_ ? Status::kPlaying : Status::kOnline);
  }
  return status;
}

}  // namespace coil::server
