// An arena with its players: bytes and ticks in, bytes out. It has no clock and no sockets, so the
// server, the browser and the tests all run this very room.
#pragma once

#include <cstdint>
#include <deque>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <utility>

#include "arena/arena.hpp"
#include "match/bot_roster.hpp"
#include "replication/feed.hpp"
#include "replication/link.hpp"
#include "room/rounds.hpp"

namespace coil::room {

// A private room's owner is let in even when it is full, so it may hold this many more.
inline constexpr int kOwnersExtraSeats = 4;

struct RoomOptions {
  arena::Rules rules;
  int seats = 500;
  int watching_seats = 0;  // beyond `seats`, for those who only watch
  int bots = 24;           // bots fill the arena up to this many snakes
  bool bots_stay = false;  // if so, there are `bots` of them however many people play
  match::BotMix bot_mix = match::BotMix::kMixed;
  int grace_seconds = 10;  // how long a seat and its snake outlive their link
  int idle_seconds = 300;  // how long a seat is held after a death
  int hello_seconds = 5;   // how long a link may take to name its seat
  bool party = false;      // a private room: its members are listed, and can play rounds
  bool debug = false;      // anyone may teleport
  protocol::Security security = protocol::Security::kHigh;
};

using LinkId = engine::Id;

// What the rest of the server should know. The first three are of accounts' snakes alone.
struct RoomNews {
  std::vector<std::string> births;  // the tokens of their seats
  std::vector<std::string> ends;    // likewise
  std::vector<Result> results;      // none in a private room
  std::vector<std::pair<std::string, replication::Offence>>
      offenders;  // by token; they were disconnected
};

// Why a seat was freed, for a player whose link was down just then and who comes back for it.
struct Dismissed {
  std::string token;
  engine::CloseReason reason = engine::CloseReason::kUnknownSeat;
  std::optional<protocol::Dismissal> note;
};

// The browser and the account of each who has been kicked, oldest first.
using KickList = std::deque<std::pair<std::string, match::AccountId>>;

// All that a room hands on when it moves.
struct RoomContents {
  std::vector<Seat> seats;
  std::uint32_t last_member = 0;
  KickList kicked;
  KickList kicked_by_stand_ins;
  std::deque<Dismissed> dismissed;
  bool has_had_owner = false;
  std::uint32_t round_seconds = 0;  // left of a round that is running
  PastScores past_scores;
};

enum class Admission : std::uint8_t {
  kReserved,
  kOnlyToWatch,  // an owner asked to play, and the players' seats are taken
  kFull,
  kKicked,
};

class Room {
 public:
  Room(const RoomOptions& options, std::uint64_t seed);
  Room(const Room&) = delete;
  Room& operator=(const Room&) = delete;

  // room_seating.cpp. What reserve() would answer.
  Admission admission_of(const Guest& guest) const;
  // Holds a new seat, for the grace period, for whoever brings the guest's token.
  Admission reserve(Guest guest);
  // The seat that this person has left behind, as by closing a tab. Null if there is none.
  const Seat* abandoned_seat_of(const Guest& guest) const;
  // A seat of theirs that is of the kind they ask for, even if a link still uses it.
  const Seat* replaceable_seat_of(const Guest& guest) const;
  // Hands the seat, with its snake and score, to the guest. In the same browser it keeps its token.
  const Seat& reclaim(const Seat& own, Guest guest);

  // The room uses `transport` until it closes it, or until disconnect(). Stale ids are ignored.
  LinkId connect(engine::Transport& transport);
  // May close this link, or another.
  void receive(LinkId id, engine::Bytes packet);
  void disconnect(LinkId id);
  void expel(LinkId id, engine::CloseReason reason);
  // Closes every link. Lives end there, with no death.
  void close(engine::CloseReason reason);

  // One step, and at most one frame to each link.
  void tick(engine::Probe* probe = nullptr);

  // Under overload, a frame holds this many ticks.
  void set_send_interval(int ticks) { send_interval_ = ticks; }

  // room_moderation.cpp. Each ignores a token that has no seat, or no snake where it needs one.
  // From the next tick on, for the clients too. The tick rate, the seats and a party's bots stay.
  void change_options(const RoomOptions& fresh);
  // Frees the seat. Its snake dies.
  void dismiss(const std::string& token, engine::CloseReason reason,
               const std::optional<protocol::Dismissal>& note = std::nullopt);
  void freeze(const std::string& token, bool frozen);
  void kill(const std::string& token, arena::Cause cause);
  void rename(const std::string& token, const std::string& name);
  // Its tally starts again, and its snake of now counts toward no record.
  void strike_record(const std::string& token);
  // Its guest is no longer an admin.
  void demote(const std::string& token);
  // Takes a person who has been banned out of the round's scores, even if they have left.
  void disqualify(const std::string& browser, match::AccountId account) {
    rounds_.disqualify(browser, account);
  }

  // room_moving.cpp. A new room unpacks what the old one has packed, and the old one then sends its
  // people on: it closes their links, and ends no life.
  RoomContents pack() const;
  void unpack(const RoomContents& contents);
  void send_on();

  // To change a snake other than by steering it. Its viewers are sent all of it again.
  template <class Edit>
  void amend(engine::Id snake, Edit&& edit) {
    edit(arena_.world().snakes[snake], arena_.world().bodies[snake]);
    delta_.resend(snake);
  }

  // The seats that are held, but for ghosts'; and those of them that are not just for watching.
  int people() const { return static_cast<int>(seats_.size()) - ghosts_; }
  int players() const;
  int links() const { return static_cast<int>(links_.size()); }
  std::span<const Seat> seats() const { return seats_.rows(); }
  // Null for a token that has no seat.
  const Seat* seat_of(const std::string& token) const;
  // Since they were last taken.
  const replication::Counters& counters() const { return counters_; }
  replication::Counters take_counters() { return std::exchange(counters_, {}); }
  RoomNews take_news() { return std::exchange(news_, {}); }
  const arena::World& world() const { return arena_.world(); }

 private:
  // A link that has said nothing for this long counts as lost, and its grace period starts.
  static constexpr int kSilenceSeconds = 3;

  using Verdict = std::optional<engine::CloseReason>;
  // room_requests.cpp: what links ask for.
  Verdict handle(LinkId id, const protocol::Hello& hello);
  Verdict handle(LinkId id, const protocol::Sit& sit);
  Verdict handle(LinkId id, const protocol::Input& input);
  Verdict handle(LinkId id, const protocol::Heartbeat& heartbeat);
  Verdict handle(LinkId id, const protocol::Play& play);
  Verdict handle(LinkId id, const protocol::Refresh& refresh);
  Verdict handle(LinkId id, const protocol::Watch& watch);
  Verdict handle(LinkId id, const protocol::Leave& leave);
  Verdict handle(LinkId id, const protocol::Kick& kick);
  Verdict handle(LinkId id, const protocol::StartRound& round);
  Verdict handle(LinkId id, const protocol::EndRound& end);
  Verdict handle(LinkId id, const protocol::Teleport& teleport);
  Verdict handle(LinkId id, const protocol::Crash& crash);
  Verdict handle(LinkId id, const protocol::Fly& fly);
  Verdict count_offence(LinkId id, replication::Offence offence);
  engine::CloseReason explain_loss(LinkId id, const std::string& token);
  bool may_judge(const Seat& seat) const;
  void tell_seating(const Seat& seat);
  Seat& seat_at(LinkId id) { return seats_[links_[id].seat]; }

  // room_tick.cpp: what a tick does.
  int people_in_play() const;
  void drop_the_absent();
  void apply_inputs();
  void choose_judges();
  void announce_deaths();
  void credit_kill(const arena::Death& death);
  void notify_death(Seat& seat, const arena::Death& death);
  void aim_camera(Seat& seat);
  void write_frames();
  void send_frames();

  // room_seating.cpp
  bool has_place_for(const Guest& guest) const;
  bool is_absent(const Seat& seat) const;
  std::string distinct_name(const Guest& guest, std::uint32_t member) const;
  void keep_an_owner();

  Seat& add_seat(Seat seat);
  void set_profile(Seat& seat, const match::Profile& profile);
  void remember_dismissal(Dismissed dismissed);
  Seat* find_seat(const std::string& token);
  void resume_life(Seat& seat);
  void end_life(Seat& seat, std::int32_t peak_mass, std::uint32_t ticks, bool died);
  void cut_life_short(Seat& seat, bool died);
  void free_seat(engine::Id id, engine::CloseReason reason);
  std::uint32_t seconds_on(int seconds) const;
  std::uint32_t end_of_wait() const;

  RoomOptions options_;
  arena::Arena arena_;
  engine::Components<match::Profile> profiles_;  // by snake
  engine::Components<engine::Id> owners_;        // the seat of each person's snake

  engine::Entities seat_ids_;
  engine::Components<Seat> seats_;
  std::map<std::string, engine::Id> tokens_;
  int ghosts_ = 0;
  std::uint32_t last_member_ = 0;
  KickList kicked_;
  KickList kicked_by_stand_ins_;  // forgotten when the owner comes back
  bool has_had_owner_ = false;
  std::deque<Dismissed> dismissed_;  // oldest first
  engine::Entities link_ids_;
  engine::Components<replication::Link> links_;

  replication::TickDelta delta_;
  replication::Scoreboard scoreboard_;
  replication::Feed feed_;
  Rounds rounds_;
  replication::ViewContext view_context_;
  int send_interval_ = 1;
  replication::Counters counters_;
  RoomNews news_;
};

}  // namespace coil::room
