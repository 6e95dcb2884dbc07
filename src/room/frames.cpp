#include "room/frames.hpp"

#include "room/links.hpp"

namespace coil::room {
namespace {

using replication::Link;

// It changes only the link and its seat, so the links can be served on any threads.
struct FrameWriter {
  LinkTraffic serve(std::size_t row, int worker) const {
    Link& link = room.links.rows()[row];
    Seat* seat = room.seats.find(link.seat);
    if (seat == nullptr) return {link.flush()};
    if (seat->pending) {
      // It gets nothing else, and would take silence for a lost link.
      if (room.world().tick % (room.world().rules.tick_rate / 3) == 0) send_seating(room, *seat);
      return {link.flush()};
    }
    const Link::Wrote wrote = write(link, *seat, worker);
    // The links take turns, so that every tick is as light as the others.
    const bool has_turn =
        interval == 1 || (room.world().tick + room.links.ids()[row].index) % interval == 0;
    const bool due = has_turn || link.is_urgent(room.world(), seat->camera.viewpoint());
    return {due ? link.flush() : 0, wrote};
  }

  Link::Wrote write(Link& link, Seat& seat, int worker) const {
    if (seat.guest.projector) {
      seat.camera.watch(room.projector_feed.subject(), room.world());
    } else if (!seat.guest.ghost) {
      seat.camera.update(seat.snake, seat.guest.watching || seat.waits_for_round, room.world(),
                         room.broadcast.scoreboard());
    }
    const Link::Wrote wrote = room.broadcast.write_to(link, seat.camera.viewpoint(), worker);
    if (!Link::has_world(wrote)) return wrote;
    const bool fresh = wrote == Link::Wrote::kFreshView;
    if (room.options.party) room.party.write(fresh, link.frame());
    if (seat.guest.projector) link.splice(room.projector_feed.messages());
    if (fresh || room.broadcast.round().has_ranked()) {
      const protocol::OwnScore score = room.broadcast.round().own_score(seat.member);
      if (std::exchange(seat.score, score) != score || fresh) {
        protocol::ServerPacket::write(link.frame(), score);
      }
    }
    return wrote;
  }

  // A link leads to its seat, and the seat to its snake, so each is asked for in turn.
  void prefetch_after(std::size_t row, std::size_t end) const {
    const auto links = room.links.rows();
    if (row + 3 < end) engine::prefetch(links.subspan(row + 3, 1));
    if (row + 2 < end) {
      links[row + 2].prefetch();
      if (const Seat* seat = room.seats.find(links[row + 2].seat)) seat->prefetch();
    }
    if (row + 1 >= end) return;
    const Seat* seat = room.seats.find(links[row + 1].seat);
    if (seat != nullptr && seat->snake) __builtin_prefetch(&room.world().bodies[seat->snake]);
  }

  RoomState& room;
  int interval;
};

}  // namespace

void send_frames(RoomState& room, int interval, engine::Workers* workers) {
  const FrameWriter writer{room, interval};
  room.traffic.collect_batches(workers, room.links.size(),
                               [&](const engine::Batch& batch, auto& traffic) {
                                 for (std::size_t row = batch.first; row < batch.end; ++row) {
                                   writer.prefetch_after(row, batch.end);
                                   traffic.push_back(writer.serve(row, batch.worker));
                                 }
                               });
  room.traffic.each([&](const LinkTraffic& link) {
    room.counters.count_frame(link.bytes_sent);
    room.counters.fresh_views += link.wrote == Link::Wrote::kFreshView ? 1 : 0;
    room.counters.pauses += link.wrote == Link::Wrote::kPause ? 1 : 0;
  });
}

}  // namespace coil::room
