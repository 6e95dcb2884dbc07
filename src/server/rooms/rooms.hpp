// This server's rooms: which there are, where a new player goes, and when a room opens and closes.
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

struct RoomRevision {
  std::string code;
  bool is_private = false;
  bool is_event = false;
  int seats_taken = 0;
  std::uint64_t revision = 0;  // see RoomStatus::revision()
};

// A private room's code lets anyone in, so the log never has it.
std::string name_for_log(const std::string& code, bool is_private);

// Any thread may call it.
class Rooms {
 public:
  using OnSeat = std::function<void(const SeatOutcome&)>;

  // It starts with no room. It sets `supersede` and `replace` in the callbacks itself.
  Rooms(Settings settings, std::string node, Metrics& metrics, RoomCallbacks callbacks);
  ~Rooms() { stop(); }

  // Opens a public room unless there is one. Throws StartError if it cannot.
  void ensure_public_room();

  // A request that names no room goes to the fullest public room of its mode that has a seat, so
  // that people meet, or else to a new one. `on_seat` is called once, usually on the room's thread.
  void reserve(const SeatRequest& request, const OnSeat& on_seat);
  // The code of a public room in which this person has a seat. Empty if there is none.
  std::string public_room_of(const Person& person, match::ModeIndex mode) const;
  void admit(std::string_view room, IncomingSocket incoming);
  // The change runs on the room's thread. A room that does not exist is ignored.
  void edit(std::string_view code, std::function<void(room::Room&)> change);
  void edit_all(const std::function<void(room::Room&)>& change);
  // Calls (room.*change)(token, arguments...).
  template <class Change, class... Arguments>
  void edit_seat(const Participant& seat, Change change, const Arguments&... arguments) {
    edit(seat.room,
         [=, token = seat.token](room::Room& room) { (room.*change)(token, arguments...); });
  }
  // Frees the seat if it has a snake.
  void supersede(const Participant& seat);
  // Runs `question` on the room's thread. The future is not valid if there is no such room.
  template <class Question>
  auto ask(std::string_view code, Question question) {
    using Answer = std::invoke_result_t<Question, HostedRoom&>;
    const auto task =
        std::make_shared<std::packaged_task<Answer(HostedRoom&)>>(std::move(question));
    std::future<Answer> answer = task->get_future();
    return in_room(code, [task](HostedRoom& room) { (*task)(room); }) ? std::move(answer)
                                                                      : std::future<Answer>();
  }
  // They apply to open rooms and to later ones.
  void apply_settings(const Settings& settings);
  std::variant<NewRoom, Denial> open_private(const RoomPlan& plan, const net::Address& creator);

  // These four take the code of a private room, and return false if there is none.
  bool is_owner_key(std::string_view code, std::string_view key) const;
  // `change` may throw, and nothing has changed then. It must leave the seats and the field alone.
  bool change_plan(std::string_view code, const std::function<void(RoomPlan&)>& change);
  bool change_invite_code(std::string_view code);
  // For good. Its players are told so.
  bool close(std::string_view code);

  // By any name that RoomSummary::is_named() takes.
  std::optional<RoomSummary> find(std::string_view name) const;
  // The room with the most players comes first.
  std::vector<RoomSummary> list() const;

  // Whether another public room could open.
  bool has_space();
  bool has_space_for_private();

  // From then on, no player and no room is accepted, and no empty room is closed.
  void start_draining();
  // The room's game is paused until release(). This and the next two wait for the room's thread.
  std::optional<ExportedRoom> export_room(const std::string& code);
  // The room without its snakes. Its game goes on.
  std::optional<ExportedRoom> checkpoint(const std::string& code);
  // Exports every room, and tells its players that the server is stopping. stop() must follow.
  std::vector<ExportedRoom> export_and_close_all();
  // Sorted by code.
  std::vector<RoomRevision> revisions() const;
  // Drops an exported room. If `adopted`, its players are told that it has moved, and otherwise
  // that the server is stopping. A room that does not exist is ignored.
  void release(const std::string& code, bool adopted);
  // No limit on rooms or seats applies. False if the code is open here, or no room can open.
  bool import_room(ExportedRoom room, Quota& players);

  // Tells every player, and returns when their sockets have closed.
  void stop();
  bool stopping() const { return stopping_; }

 private:
  struct Listing {
    RoomThread* thread;
    RoomPlan plan;
    std::shared_ptr<RoomStatus> status;
    std::string owner_key;  // empty for a public room
    net::Address creator;
    Quota::Ticket creator_ticket;
    std::optional<Clock::time_point> empty_since;
    std::string projector_key;

    bool is_private() const { return !owner_key.empty(); }
  };
  using Listings = std::map<std::string, Listing, std::less<>>;
  using Choice = std::variant<Listings::iterator, Denial>;
  using PendingExport = std::future<std::optional<ExportedRoom>>;

  // Tries the requests until one gets a seat. If none does, the outcome is that of the last.
  void try_in_turn(std::deque<SeatRequest> requests, const OnSeat& on_seat);
  // Either returns a denial, or has the room call `on_seat`.
  std::optional<Denial> send_to_room(SeatRequest request, const OnSeat& on_seat);
  void replace(const Participant& seat);

  std::optional<ExportedRoom> finish_export(const std::string& code, PendingExport pending);

  // The caller of these holds the mutex.
  Choice choose_public(match::ModeIndex mode);
  Choice choose_named(const SeatRequest& request);
  // Null when all are unfit.
  RoomThread* lightest_thread(bool (RoomThread::*is_unfit)() const = &RoomThread::overloaded);
  int count_public() const;
  int count_events() const;
  int count_guests_rooms() const {
    return static_cast<int>(listings_.size()) - count_public() - count_events();
  }
  std::string unused_code() const;
  Listings::const_iterator find_named(std::string_view name) const;
  room::RoomOptions options_of(const std::string& code, const Listing& listing) const;
  void send_options(const Listings::value_type& entry);
  Choice open_public(RoomThread& thread, match::ModeIndex mode);
  void remove_empty(Listings::iterator entry);
  // Its thread calls `last_step`, and keeps the room until its sockets have closed.
  void unlist(Listings::iterator entry, std::function<void(HostedRoom&)> last_step);
  // A room with no code gets a new one. `players` is needed only for a room that has seats.
  Choice open(RoomThread& thread, ExportedRoom room, Quota* players = nullptr);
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
  std::optional<Periodic> closer_;  // a thread of its own, because empty rooms do not tick
};

}  // namespace coil::server
