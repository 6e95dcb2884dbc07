// The directory of this server's rooms: which there are, where a new player goes, and when a room
// opens and closes.
#pragma once

#include <atomic>
#include <deque>
#include <functional>
#include <future>
#include <map>
#include <mutex>
#include <optional>
#include <string_view>

#include "server/base/periodic.hpp"
#include "server/config/settings.hpp"
#include "server/rooms/room_summary.hpp"
#include "server/rooms/room_thread.hpp"

namespace coil::server {

struct NewRoom {
  std::string code;
  std::string owner_key;
};

// A private room's code lets anyone in, so the log never has it.
std::string name_for_log(const std::string& code, bool is_private);

// Any thread may call it.
class Rooms {
 public:
  static constexpr int kPrivateWatchingSeats = 8;

  using OnSeat = std::function<void(const SeatOutcome&)>;

  // It fills in how to supersede a snake, and how to replace a seat.
  Rooms(Settings settings, std::string node, Metrics& metrics, RoomCallbacks callbacks);
  ~Rooms() { stop(); }

  // Unless the request names a room: in the fullest public one that has a seat, so that people
  // meet, or else in a new one. `on_seat` is called once, usually on the room's thread.
  void reserve(const SeatRequest& request, const OnSeat& on_seat);
  // Where this person has a public seat. Empty if nowhere.
  std::string public_room_of(const Person& person) const;
  void admit(std::string_view room, Arrival arrival);
  // These run on the room's thread, if there is such a room. If not, the future is not valid.
  void edit(std::string_view code, std::function<void(room::Room&)> change);
  void edit_all(const std::function<void(room::Room&)>& change);
  // As (room.*change)(token, arguments...).
  template <class Change, class... Arguments>
  void edit_seat(const Participant& seat, Change change, const Arguments&... arguments) {
    edit(seat.room,
         [=, token = seat.token](room::Room& room) { (room.*change)(token, arguments...); });
  }
  // Frees the seat if it has a snake.
  void supersede(const Participant& seat);
  template <class Question>
  auto ask(std::string_view code, Question question) {
    using Answer = std::invoke_result_t<Question, HostedRoom&>;
    const auto task =
        std::make_shared<std::packaged_task<Answer(HostedRoom&)>>(std::move(question));
    std::future<Answer> answer = task->get_future();
    return in_room(code, [task](HostedRoom& room) { (*task)(room); }) ? std::move(answer)
                                                                      : std::future<Answer>();
  }
  // For the rooms that are open, and those to come.
  void adopt(const Settings& settings);
  std::variant<NewRoom, Denial> open_private(const RoomPlan& plan, const net::Address& creator);

  std::optional<RoomSummary> find(std::string_view code) const;
  // The liveliest first.
  std::vector<RoomSummary> list() const;

  // Whether another public room could open.
  bool has_space();
  bool has_space_for_private();

  // rooms_moving.cpp. From the first on, no player and no room is taken in, and none is closed.
  void start_draining();
  // Its game stands still until it is given up.
  std::optional<MovingRoom> pack(const std::string& code);
  // One that is not here is ignored.
  void give_up(const std::string& code, bool adopted);
  bool adopt_room(MovingRoom room, Quota& players);

  // Tells every player, and returns when their sockets have closed.
  void stop();
  bool stopping() const { return stopping_; }

 private:
  struct Listing {
    RoomThread* thread;
    RoomPlan plan;
    std::shared_ptr<SeatCount> count;
    std::string owner_key;  // empty for a public room
    net::Address creator;
    Quota::Ticket creator_ticket;
    std::optional<Clock::time_point> empty_since;

    bool is_private() const { return !owner_key.empty(); }
  };
  using Listings = std::map<std::string, Listing, std::less<>>;
  using Choice = std::variant<Listings::iterator, Denial>;

  // Until one gets a seat. Otherwise the outcome is the last one's.
  void try_in_turn(std::deque<SeatRequest> requests, const OnSeat& on_seat);
  // Either gives a denial, or has the room call `on_seat`.
  std::optional<Denial> send_to_room(SeatRequest request, const OnSeat& on_seat);
  void replace(const Participant& seat);

  // These need the lock.
  Choice choose_public();
  Choice choose_named(const SeatRequest& request);
  RoomThread* lightest_thread();
  int count_public() const;
  Choice open_public(RoomThread& thread) { return open(thread, {settings_.room.seats}, "", ""); }
  // With no code, it makes one up.
  Choice open(RoomThread& thread, const RoomPlan& plan, std::string owner_key, std::string code,
              room::SavedRoom saved = {});
  RoomSummary summary_of(const Listings::value_type& entry) const;
  void close_empty(Clock::time_point now);

  bool in_room(std::string_view code, std::function<void(HostedRoom&)> job);

  Settings settings_;
  const std::string node_;
  RoomCallbacks callbacks_;
  std::atomic<bool> stopping_ = false;
  mutable std::mutex mutex_;
  RareWarning open_warning_;
  Quota creators_;
  Listings listings_;
  std::deque<RoomThread> threads_;
  std::optional<Periodic> closer_;  // its own thread, as those of empty rooms sleep
};

}  // namespace coil::server
