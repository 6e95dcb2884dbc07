// The parts of a room, which the functions of this folder work on.
#pragma once

#include <cstdint>
#include <utility>
#include <vector>

#include "replication/broadcast.hpp"
#include "replication/projector_feed.hpp"
#include "room/access.hpp"
#include "room/options.hpp"
#include "room/party_broadcast.hpp"
#include "room/recording.hpp"
#include "room/records.hpp"

namespace coil::room {

using LinkId = engine::Id;

// What one tick did on one link.
struct LinkTraffic {
  std::size_t bytes_sent = 0;
  replication::Link::Wrote wrote = replication::Link::Wrote::kNothing;
};

struct RoomState {
  RoomState(const RoomOptions& room_options, match::Match game, std::uint64_t seed)
      : options(room_options), match(std::move(game)), records(!room_options.party, seed) {}

  const arena::World& world() const { return match.world(); }
  std::uint32_t tick_in(int seconds) const {
    return world().tick + seconds * world().rules.tick_rate;
  }
  // The match gets it on the next tick.
  void submit(match::Command command) { commands.push_back(std::move(command)); }

  RoomOptions options;
  match::Match match;
  std::vector<match::Command> commands;
  std::vector<match::Command> last_commands;  // that the last step took
  std::optional<Recording> recording;

  Seats seats;
  match::PlayerId last_member = 0;
  Access access;
  Records records;
  std::uint64_t revision = 0;  // see Room::revision()

  engine::Table<replication::Link> links;
  replication::Broadcast broadcast{match};
  PartyBroadcast party;
  replication::ProjectorFeed projector_feed;
  replication::Counters counters;

  // Working space of the loops that may run on several threads.
  engine::Findings<match::Command> seat_commands;
  engine::Findings<LinkTraffic> traffic;
};

}  // namespace coil::room
