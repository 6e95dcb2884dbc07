// An arena with its players: bytes and ticks in, bytes out. It has no clock and no sockets, so the
// server, the browser and the tests all run this very room.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <utility>

#include "arena/arena.hpp"
#include "protocol/link.hpp"

namespace coil::protocol {

struct RoomOptions {
  arena::Rules rules;
  int seats = 500;
  int bots = 24;           // bots fill the arena up to this many snakes
  int grace_seconds = 10;  // how long a seat and its snake outlive their link
  int idle_seconds = 300;  // how long a seat is held without a snake
  int hello_seconds = 5;   // how long a link may take to name its seat
};

using LinkId = engine::Id;

class Room {
 public:
  Room(const RoomOptions& options, std::uint64_t seed);
  Room(const Room&) = delete;
  Room& operator=(const Room&) = delete;

  // Holds a seat, for the grace period, for whoever brings `token`. False when the room is full.
  bool reserve(std::string token, Profile profile);

  // The room uses `transport` until it closes it, or until disconnect(). Stale ids are ignored.
  LinkId connect(engine::Transport& transport);
  // May close this link, or the one that it replaces.
  void receive(LinkId id, engine::Bytes packet);
  void disconnect(LinkId id);
  void expel(LinkId id, engine::CloseReason reason);
  void close(engine::CloseReason reason);

  // One step, and at most one frame to each link.
  void tick(engine::Probe* probe = nullptr);

  // Under overload, a frame holds this many ticks.
  void set_send_interval(int ticks) { send_interval_ = ticks; }
  // From the next tick on, for the clients too. The tick rate stays.
  void change_rules(arena::Rules rules);
  // To change a snake other than by steering it. Its viewers are sent all of it again.
  template <class Edit>
  void amend(engine::Id snake, Edit&& edit) {
    edit(arena_.world().snakes[snake], arena_.world().bodies[snake]);
    bulletin_.resend(snake);
  }

  int people() const { return static_cast<int>(seats_.size()); }
  int links() const { return static_cast<int>(links_.size()); }
  bool holds(const std::string& token) const { return tokens_.contains(token); }
  // Since they were last taken.
  const RoomCounters& counters() const { return counters_; }
  RoomCounters take_counters() { return std::exchange(counters_, {}); }
  const arena::World& world() const { return arena_.world(); }
  // Null while the seat has no snake.
  engine::Id snake_of(const std::string& token) const;

 private:
  struct Seat {
    Viewpoint viewpoint;
    LinkId link;
    std::uint32_t lapse_tick = 0;  // when it is freed, unless its player is heard from
    std::uint32_t death_tick = 0;
    bool wants_snake = false;
    bool has_played = false;
    std::optional<Obituary> obituary;  // kept until the next snake, for a player who resumes
    std::string token;
    Profile profile;
  };
  using Verdict = std::optional<engine::CloseReason>;

  Verdict handle(LinkId id, const Hello& hello);
  Verdict handle(LinkId id, const Sit& sit);
  Verdict handle(LinkId id, const Input& input);
  Verdict handle(LinkId id, const Heartbeat& heartbeat);
  Verdict handle(LinkId id, const Play& play);
  Verdict handle(LinkId id, const Refresh& refresh);

  int people_in_play() const;
  void drop_the_absent();
  void free_seat(engine::Id id, engine::CloseReason reason);
  void apply_inputs();
  void announce_deaths();
  void write_frames();
  void send_frames();
  std::uint32_t seconds_on(int seconds) const;

  RoomOptions options_;
  arena::Arena arena_;
  engine::Components<Profile> profiles_;   // by snake
  engine::Components<engine::Id> owners_;  // the seat of each person's snake

  engine::Entities seat_ids_;
  engine::Components<Seat> seats_;
  std::map<std::string, engine::Id> tokens_;
  engine::Entities link_ids_;
  engine::Components<Link> links_;

  Bulletin bulletin_;
  Scoreboard scoreboard_;
  Stage stage_;
  int send_interval_ = 1;
  RoomCounters counters_;
};

}  // namespace coil::protocol
