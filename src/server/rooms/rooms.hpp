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

#include "server/config/settings.hpp"
#include "server/periodic.hpp"
#include "server/rooms/room_thread.hpp"

namespace coil::server {

// What the creator of a private room chooses.
struct RoomPlan {
  int seats = 12;
  int bots = 6;  // beside the people
  protocol::BotMix bot_mix = protocol::BotMix::kMixed;
};

struct NewRoom {
  std::string code;
  std::string owner_key;
};

struct RoomSummary {
  std::string code;
  bool is_private = false;
  int players = 0;
  int seats = 0;
};

// Any thread may call it.
class Rooms {
 public:
  static constexpr int kPrivateWatchingSeats = 8;

  using OnSeat = std::function<void(const SeatOutcome&)>;

  // It fills in how to supersede a snake.
  Rooms(Settings settings, Metrics& metrics, RoomContacts contacts);
  ~Rooms() { stop(); }

  // Unless the request names a room: in the fullest public one that has a seat, so that people
  // meet, or else in a new one. `on_seat` is called once, usually on the room's thread.
  void reserve(SeatRequest request, const OnSeat& on_seat);
  void admit(std::string_view room, Arrival arrival);
  // These two run on the room's thread, if there is such a room. If not, the future is not valid.
  void edit(std::string_view code, std::function<void(protocol::Room&)> change);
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

  // Tells every player, and returns when their sockets have closed.
  void stop();
  bool stopping() const { return stopping_; }

 private:
  struct Listing {
    RoomThread* thread;
    int seats;
    std::shared_ptr<SeatCount> count;
    std::string owner_key;  // empty for a public room
    Quota::Ticket creator;
    std::optional<Clock::time_point> empty_since;

    bool is_private() const { return !owner_key.empty(); }
    RoomSummary summary(const std::string& code) const {
      return {code, is_private(), count->players(), seats};
    }
  };
  using Listings = std::map<std::string, Listing, std::less<>>;
  using Choice = std::variant<Listings::iterator, Denial>;

  // These need the lock.
  Choice choose_public();
  Choice choose_named(const SeatRequest& request);
  RoomThread* lightest_thread();
  int count_public() const;
  Choice open(RoomThread& thread, const protocol::RoomOptions& options);
  void close_empty(Clock::time_point now);

  bool in_room(std::string_view code, std::function<void(HostedRoom&)> job);
  void supersede(const Visit& seat);

  Settings settings_;
  RoomContacts contacts_;
  std::atomic<bool> stopping_ = false;
  mutable std::mutex mutex_;
  RareWarning open_warning_;
  Quota creators_;
  Listings listings_;
  std::deque<RoomThread> threads_;
  std::optional<Periodic> closer_;  // its own thread, as those of empty rooms sleep
};

}  // namespace coil::server
