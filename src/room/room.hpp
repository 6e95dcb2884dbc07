// Seats, tokens and links around a match: packets in, commands to the match, frames out. It has no
// clock and no sockets, so the server, the browser and the tests all run this very room.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <utility>

#include "room/admission.hpp"
#include "room/saving.hpp"

namespace coil::room {

class Room {
 public:
  Room(const RoomOptions& options, std::uint64_t seed);
  // The saved room goes on under these options. `seed` must be a new one.
  Room(const RoomOptions& options, std::uint64_t seed, const SavedRoom& saved);

  // Holds a new seat, for the grace period, for whoever brings the guest's token.
  Admission reserve(Guest guest);
  // For a caller that has just asked admission_of() about this guest.
  void reserve(Guest guest, Admission admission);
  // Hands the seat, with its snake and score, to the guest. In the same browser it keeps its token.
  const Seat& reclaim(const Seat& own, Guest guest);

  // The room uses `transport` until it closes it, or until disconnect(). Stale ids are ignored.
  LinkId connect(engine::Transport& transport,
                 replication::Link::HasView has_view = replication::Link::HasView::kYes);
  bool connected(LinkId id) const { return state_.links.has(id); }
  // May close this link, or another.
  void receive(LinkId id, engine::Bytes packet);
  // Starts loading what receive() will soon need.
  void prefetch(LinkId id) const {
    if (const replication::Link* link = state_.links.find(id))
      engine::prefetch<4>(std::span(link, 1));
  }
  void disconnect(LinkId id);
  void expel(LinkId id, engine::CloseReason reason);

  // One step of the match, and at most one frame to each link. `workers` change no result, but
  // they may call the transports of different links at the same time.
  void tick(engine::Probe* probe = nullptr, engine::Workers* workers = nullptr);
  // Runs one tick if commands are waiting, even in a restored room that nobody is back in.
  void apply_commands();
  bool stands_still() const { return rejoin_ticks_left_ > 0; }
  // For a busy host: a frame holds up to this many ticks. A player whose snake is near another or
  // near the border still gets each tick at once, and so does a message such as a death notice.
  void set_send_interval(int ticks) { send_interval_ = ticks; }
  // The match gets it on the next tick. It must not add, remove or spawn a player.
  void submit(match::Command command) { state_.submit(std::move(command)); }

  // From the next tick on, for the clients too. The tick rate and the seats stay.
  void change_options(const RoomOptions& fresh);

  // For the hosts of a private room. Each takes the number of a member that is_member().
  bool is_member(match::PlayerId member) const;
  // It reaches every seat of that person, and keeps them out. False if `by` may not kick them.
  bool kick(match::PlayerId member, protocol::Role by);
  // These two answer someone who waits for approval. Admitting fails if the room is full.
  bool admit(match::PlayerId member);
  void decline(match::PlayerId member);
  // The longest waiting come first, for as long as there are seats.
  void admit_all();
  // It holds for every seat of that person, and when they come back.
  void set_co_host(match::PlayerId member, bool co_host);

  // For admins. Each ignores a token that has no seat, or no snake where it needs one.
  // Frees the seat. Its snake dies.
  void dismiss(const std::string& token, engine::CloseReason reason,
               const std::optional<protocol::Dismissal>& note = std::nullopt);
  void freeze(const std::string& token, bool frozen);
  void kill(const std::string& token, arena::Cause cause);
  void rename(const std::string& token, const std::string& name);
  // Its tally starts again, and its present snake counts toward no record.
  void strike_record(const std::string& token);
  // Its guest is no longer an admin.
  void demote(const std::string& token);
  // Takes a person who has been banned out of the round's scores, even if they have left.
  void disqualify(const std::string& browser, match::AccountId account);

  // See room/recording.hpp.
  std::optional<replay::Clip> clip_for(const Seat& seat) { return cut_clip(state_, seat); }

  // The whole room, exactly. It first applies the commands that are waiting.
  SavedRoom save();
  // What should survive a crash: all but the snakes. It is far cheaper than save().
  SavedRoom checkpoint() const;
  // Goes up when a seat, the owner, a kick or the round changes, so that a checkpoint is due.
  std::uint64_t revision() const { return state_.revision; }
  Restored restored() const { return restored_; }

  // Closes every link. Lives end there, with no death.
  void close(engine::CloseReason reason);
  // For a room that goes on elsewhere: closes every link and frees every seat, and ends no life.
  void hand_over(engine::CloseReason reason);

  // For the questions in room/admission.hpp.
  const RoomState& state() const { return state_; }
  const match::Match& match() const { return state_.match; }
  const arena::World& world() const { return state_.world(); }
  std::span<const Seat> seats() const { return state_.seats.all(); }
  // Null for a token that has no seat.
  const Seat* seat_of(const std::string& token) const;
  int people() const { return state_.seats.people(); }
  int players() const { return state_.seats.players(); }
  int links() const { return static_cast<int>(state_.links.size()); }

  // Since they were last taken.
  const replication::Counters& counters() const { return state_.counters; }
  replication::Counters take_counters() { return std::exchange(state_.counters, {}); }
  RoomEvents take_events() { return std::exchange(state_.records.events, {}); }

 private:
  Room(const RoomOptions& options, std::uint64_t seed, RestoredMatch restored);
  bool waits_for_rejoin();
  void run_tick(engine::Probe* probe, engine::Workers* workers);
  void close_links(engine::CloseReason reason);

  RoomState state_;
  Restored restored_ = Restored::kExactly;
  int rejoin_ticks_left_ = 0;
  int send_interval_ = 1;
};

}  // namespace coil::room
