// Who is here now: in which room, and which accounts are playing or have the page open.
#pragma once

#include <atomic>
#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <vector>

#include "room/seat.hpp"
#include "server/limits/quota.hpp"
#include "server/store/person.hpp"

namespace coil::server {

// Someone who has a seat or an event stream.
struct Participant {
  Person person;
  std::string room;  // these are empty for a stream
  std::string token;
  match::Badge badge;
  std::uint32_t member = 0;
  bool ghost = false;
  bool pending = false;  // waits for a host's approval
  arena::Team team = 0;
};

// Any thread may call it.
class Presence {
 public:
  // The participant is listed for as long as this exists. It must not outlive the Presence.
  class Registration {
   public:
    // A seat keeps its `ticket`, which counts it against its address.
    Registration(Presence& presence, Participant participant, Quota::Ticket ticket = {});
    Registration(const Registration&) = delete;
    ~Registration();

    Participant participant() const;
    // Whether its stream should be closed. See end_streams().
    bool ended() const { return ended_; }

   private:
    friend class Presence;

    Presence& presence_;
    Participant participant_;
    Quota::Ticket ticket_;
    bool playing_ = false;
    std::atomic<bool> ended_ = false;
  };
  using Filter = std::function<bool(const Person&)>;

  // The latest seat that this browser, under this account, has taken in the room. One that waits
  // for approval does not count.
  std::optional<Participant> seat_in(std::string_view room, const Person& person) const;
  bool is_seated(const Person& person) const;
  std::vector<Participant> participants(const Filter& filter) const;
  std::vector<Participant> participants_of(match::AccountId account) const;
  std::vector<Participant> participants_in_browser(const std::string& browser) const;
  // The seats of this browser and of this account, in any room. Ghosts are left out.
  std::vector<Participant> seats_of(const Person& person) const;
  // In any room, as a guest or under any account. A ghost's seat does not count.
  bool browser_has_seat(const std::string& browser) const;
  bool has_seat_in(std::string_view room, const Person& person) const;
  // Those who have a seat in the room. Ghosts are left out.
  std::vector<Participant> members(std::string_view room) const;
  void end_streams(const Filter& filter);
  // Updates the name and the role that are kept for the seat.
  void refresh(const Participant& seat, const std::string& name, bool admin);
  void regroup(Registration& seat, bool pending, arena::Team team);
  // The seats that this browser took under `was.login` go on under `login`.
  void replace_login(const Person& was, const std::string& login);

  // For a seat that replaces another: takes the ticket of this one, if it still has it.
  Quota::Ticket take_ticket(const Participant& seat);

  // Call when the seat gets a snake. Returns the account's other seat that has one, if any.
  std::optional<Participant> start_playing(Registration& seat);
  void stop_playing(Registration& seat);

  struct Accounts {
    std::vector<match::AccountId> playing;
    std::vector<match::AccountId> online;  // and not playing
  };
  Accounts accounts() const;
  enum class Status : std::uint8_t { kPlaying, kOnline, kOffline };
  Status status_of(match::AccountId account) const;

 private:
  mutable std::mutex mutex_;
  std::multimap<std::string, Registration*> by_person_;  // by Person::id()
  std::multimap<std::string, Registration*> by_browser_;
};

}  // namespace coil::server
