#include "server/rooms/presence.hpp"

#include <algorithm>
#include <ranges>

namespace coil::server {
namespace {

// Oldest first.
auto entries_under(const auto& index, const std::string& key) {
  const auto [first, last] = index.equal_range(key);
  return std::ranges::subrange(first, last);
}

auto entries_of(const auto& index, const Person& person) {
  return entries_under(index, person.id());
}

void remove_entry(auto& index, const std::string& key, const Presence::Registration* registration) {
  index.erase(std::ranges::find_if(
      entries_under(index, key), [&](const auto& entry) { return entry.second == registration; }));
}

}  // namespace

Presence::Registration::Registration(Presence& presence, Participant participant,
                                     Quota::Ticket ticket)
    : presence_(presence), participant_(std::move(participant)), ticket_(std::move(ticket)) {
  const std::lock_guard lock(presence_.mutex_);
  presence_.by_person_.emplace(participant_.person.id(), this);
  presence_.by_browser_.emplace(participant_.person.browser, this);
}

Presence::Registration::~Registration() {
  const std::lock_guard lock(presence_.mutex_);
  remove_entry(presence_.by_person_, participant_.person.id(), this);
  remove_entry(presence_.by_browser_, participant_.person.browser, this);
}

Participant Presence::Registration::participant() const {
  const std::lock_guard lock(presence_.mutex_);
  return participant_;
}

std::optional<Participant> Presence::seat_in(std::string_view room, const Person& person) const {
  const std::lock_guard lock(mutex_);
  const Participant* latest = nullptr;
  for (const auto& [id, registration] : entries_of(by_person_, person)) {
    const Participant& participant = registration->participant_;
    if (!room.empty() && participant.room == room && !participant.ghost && !participant.pending &&
        participant.person.browser == person.browser) {
      latest = &participant;
    }
  }
  return latest == nullptr ? std::nullopt : std::optional(*latest);
}

bool Presence::is_seated(const Person& person) const {
  const std::lock_guard lock(mutex_);
  return std::ranges::any_of(entries_of(by_person_, person), [&](const auto& entry) {
    const Participant& participant = entry.second->participant_;
    return !participant.room.empty() && participant.person.browser == person.browser;
  });
}

std::vector<Participant> Presence::participants(const Filter& filter) const {
  const std::lock_guard lock(mutex_);
  std::vector<Participant> found;
  for (const auto& [id, registration] : by_person_) {
    if (filter(registration->participant_.person)) found.push_back(registration->participant_);
  }
  return found;
}

std::vector<Participant> Presence::participants_of(match::AccountId account) const {
  const std::lock_guard lock(mutex_);
  std::vector<Participant> found;
  for (const auto& [id, registration] : entries_of(by_person_, {.account = account})) {
    found.push_back(registration->participant_);
  }
  return found;
}

std::vector<Participant> Presence::participants_in_browser(const std::string& browser) const {
  const std::lock_guard lock(mutex_);
  std::vector<Participant> found;
  for (const auto& [id, registration] : entries_under(by_browser_, browser)) {
    found.push_back(registration->participant_);
  }
  return found;
}

std::vector<Participant> Presence::seats_of(const Person& person) const {
  std::vector<Participant> found = participants_in_browser(person.browser);
  if (person.account != 0) {
    for (const Participant& participant : participants_of(person.account)) {
      if (participant.person.browser != person.browser) found.push_back(participant);
    }
  }
  std::erase_if(found, [](const Participant& participant) {
    return participant.room.empty() || participant.ghost;
  });
  return found;
}

bool Presence::browser_has_seat(const std::string& browser) const {
  return !seats_of({.browser = browser}).empty();
}

bool Presence::has_seat_in(std::string_view room, const Person& person) const {
  return std::ranges::count(seats_of(person), room, &Participant::room) > 0;
}

std::vector<Participant> Presence::members(std::string_view room) const {
  const std::lock_guard lock(mutex_);
  std::vector<Participant> found;
  for (const auto& [id, registration] : by_person_) {
    const Participant& participant = registration->participant_;
    if (!room.empty() && participant.room == room && !participant.ghost)
      found.push_back(participant);
  }
  return found;
}

void Presence::end_streams(const Filter& filter) {
  const std::lock_guard lock(mutex_);
  for (const auto& [id, registration] : by_person_) {
    if (registration->participant_.room.empty() && filter(registration->participant_.person))
      registration->ended_ = true;
  }
}

void Presence::refresh(const Participant& seat, const std::string& name, bool admin) {
  const std::lock_guard lock(mutex_);
  for (const auto& [id, registration] : entries_of(by_person_, seat.person)) {
    if (registration->participant_.room.empty() || registration->participant_.token != seat.token)
      continue;
    registration->participant_.badge.name = name;
    registration->participant_.person.admin = admin;
  }
}

void Presence::regroup(Registration& seat, bool pending, arena::Team team) {
  const std::lock_guard lock(mutex_);
  seat.participant_.pending = pending;
  seat.participant_.team = team;
}

void Presence::replace_login(const Person& was, const std::string& login) {
  const std::lock_guard lock(mutex_);
  for (const auto& [id, registration] : entries_of(by_person_, was)) {
    Person& person = registration->participant_.person;
    if (!registration->participant_.room.empty() && person.browser == was.browser &&
        person.login == was.login) {
      person.login = login;
    }
  }
}

Quota::Ticket Presence::take_ticket(const Participant& seat) {
  const std::lock_guard lock(mutex_);
  for (const auto& [id, registration] : entries_of(by_person_, seat.person)) {
    if (registration->participant_.token == seat.token) return std::move(registration->ticket_);
  }
  return {};
}

std::optional<Participant> Presence::start_playing(Registration& seat) {
  const std::lock_guard lock(mutex_);
  std::optional<Participant> earlier;
  for (const auto& [id, registration] : entries_of(by_person_, seat.participant_.person)) {
    if (std::exchange(registration->playing_, registration == &seat) && registration != &seat)
      earlier = registration->participant_;
  }
  return earlier;
}

void Presence::stop_playing(Registration& seat) {
  const std::lock_guard lock(mutex_);
  seat.playing_ = false;
}

Presence::Accounts Presence::accounts() const {
  std::map<match::AccountId, bool> playing;
  {
    const std::lock_guard lock(mutex_);
    for (const auto& [id, registration] : by_person_) {
      if (const auto account = registration->participant_.person.account)
        playing[account] |= registration->playing_;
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
  for (const auto& [id, registration] : entries_of(by_person_, {.account = account})) {
    status = std::min(status, registration->playing_ ? Status::kPlaying : Status::kOnline);
  }
  return status;
}

}  // namespace coil::server
