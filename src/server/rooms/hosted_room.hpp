// A room together with its players' sockets. One thread owns it.
#pragma once

#include <map>
#include <memory>

#include "room/room.hpp"
#include "server/base/clock.hpp"
#include "server/metrics/room_history.hpp"
#include "server/rooms/exported_room.hpp"
#include "server/rooms/load_shedder.hpp"
#include "server/rooms/presence.hpp"
#include "server/rooms/room_sockets.hpp"
#include "server/rooms/room_status.hpp"
#include "server/rooms/seat_request.hpp"

namespace coil::server {

// What a room tells the rest of the server, from its own thread.
struct RoomCallbacks {
  Presence& presence;
  std::function<void(const room::Result&)> record;
  std::function<void(const Participant&, replication::Offence)> report_offence;
  std::function<bool(const std::string& code)> is_taken_elsewhere;
  // An account has a new snake on this node.
  std::function<void(const Participant&)> announce_spawn;
  // Frees this seat if it has a snake, because its account has a newer snake in another seat.
  std::function<void(const Participant&)> supersede;
  // Frees this seat, with or without a snake, because its player has taken another in its place.
  std::function<void(const Participant&)> replace;
  std::function<void(const protocol::RoomInfo&, const room::RoundResult&)> record_round;
  // An event has closed for good. It is not called for one that moves, or at a stop.
  std::function<void(const std::string& code)> forget_event;
  // The blocks of one recording have the same secret.
  std::function<void(const protocol::RoomInfo&, const std::string& secret, replay::RecordedBlock)>
      record_block;
};

class HostedRoom {
 public:
  // `source` is empty for a new room. Its people count against their addresses in `players`, which
  // may be null if it has none.
  HostedRoom(const room::RoomOptions& options, const ExportedRoom& source, Quota* players,
             std::shared_ptr<RoomStatus> status, net::Poller poller,
             const RoomCallbacks& callbacks);

  SeatOutcome reserve(const SeatRequest& request);
  void admit(IncomingSocket incoming) { sockets_.admit(std::move(incoming)); }
  void edit(const std::function<void(room::Room&)>& change);
  // The half minute up to the death of this seat's snake, or else up to now.
  std::optional<replay::Clip> clip_for(const room::Seat& seat);
  // Calls `then` once the match has had the commands that are waiting, or the room has stopped.
  void after_commands(std::function<void(const room::Room&)> then);

  // Reads the sockets, ticks the room, and writes to each socket at most once.
  void step(Clock::time_point now, const LoadShedder& shedder, TickResources& resources);
  // Ends every life, and tells every player why. Steps must go on until the room is idle.
  void stop(engine::CloseReason reason = engine::CloseReason::kStopping);
  // Stops it for good. A running round ends first, and keeps its results.
  void close(engine::CloseReason reason = engine::CloseReason::kStopping);
  bool stopping() const { return stopping_; }

  // These two fill in only `saved` and `people`, and return nothing once the game is paused.
  // The game stays paused until hand_over() or stop() ends it here.
  std::optional<ExportedRoom> pause_and_export();
  std::optional<ExportedRoom> checkpoint();
  // Tells every player that the room has moved to another node. No life ends.
  void hand_over();

  // If set, the room is no longer listed, and its thread destroys it once it is idle.
  bool unlisted = false;

  // Whether a step would have nothing to do.
  bool idle() const { return sockets_.size() == 0 && !in_play(); }
  const room::Room& room() const { return room_; }
  // The first two describe the last step.
  const Stopwatch& stopwatch() const { return stopwatch_; }
  const replication::Counters& counters() const { return counters_; }
  const RoomHistory& history() const { return history_; }

 private:
  bool in_play() const { return !stopping_ && (!room_.seats().empty() || room_.links() > 0); }
  SeatOutcome find_seat(const SeatRequest& request);
  Reservation reclaim_seat(const room::Seat& own, const SeatRequest& request);
  Quota::Ticket ticket_of_another_seat(const Person& person);
  Reservation register_seat(const std::string& room, const std::string& token, const Person& person,
                            Quota::Ticket ticket);
  ExportedRoom with_people(room::SavedRoom saved) const;
  bool counts_against_address(const room::Guest& guest) const;
  void apply_commands();
  void call_waiting();
  void publish_changes();
  void publish_revision(bool changed);

  room::Room room_;
  RoomSockets sockets_;
  std::shared_ptr<RoomStatus> status_;
  const RoomCallbacks& callbacks_;
  std::map<std::string, Presence::Registration> registrations_;  // by token
  std::vector<std::function<void(const room::Room&)>> waiting_;  // see after_commands()
  Stopwatch stopwatch_;
  replication::Counters counters_;
  RoomHistory history_;
  std::string recording_secret_;
  bool stopping_ = false;
  int bot_slowdown_;  // what the match was last told

  std::uint64_t room_revision_ = 0;
  bool change_awaits_tick_ = false;
  Clock::time_point next_round_checkpoint_;
};

}  // namespace coil::server
