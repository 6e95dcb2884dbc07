// What a room does with each message from a client. A request that its sender has no right to
// make changes nothing.
#include <type_traits>

#include "room/room.hpp"

namespace coil::room {
namespace {

using engine::CloseReason;

constexpr std::size_t kMaxKicksRemembered = 1024;

}  // namespace

void Room::receive(LinkId id, engine::Bytes packet) {
  if (!links_.has(id)) return;
  ++counters_.packets_received;
  counters_.bytes_received += packet.size();
  if (!links_[id].admit(world())) {
    ++counters_.dropped_packets;
    if (const Verdict verdict = count_offence(id, replication::Offence::kFlood))
      expel(id, *verdict);
    return;
  }

  Verdict verdict;
  const auto dispatch = [&]<class Message>(const Message& message) {
    // Hello, then Sit, then anything else.
    const replication::Link& link = links_[id];
    const bool in_turn = std::is_same_v<Message, protocol::Hello> ? !link.greeted
                         : std::is_same_v<Message, protocol::Sit> ? link.greeted && !link.seat
                                                                  : static_cast<bool>(link.seat);
    verdict = in_turn ? handle(id, message) : CloseReason::kMalformed;
    return !verdict;
  };
  if (packet.size() > protocol::kMaxClientPacketBytes ||
      !protocol::ClientPacket::read(packet, dispatch)) {
    return expel(id, verdict.value_or(CloseReason::kMalformed));
  }
  if (Seat* seat = seats_.find(links_[id].seat)) {
    seat->lapse_tick = seconds_on(kSilenceSeconds + options_.grace_seconds);
  }
}

Room::Verdict Room::count_offence(LinkId id, replication::Offence offence) {
  if (links_[id].forgive(world())) return {};
  if (const Seat* seat = seats_.find(links_[id].seat)) {
    news_.offenders.emplace_back(seat->guest.token, offence);
  }
  return CloseReason::kFlooding;
}

bool Room::may_judge(const Seat& seat) const {
  return options_.security == protocol::Security::kLow ||
         (options_.security == protocol::Security::kMedium && seat.guest.admin);
}

void Room::tell_seating(const Seat& seat) {
  replication::Link* link = links_.find(seat.link);
  if (link == nullptr) return;
  link->write(protocol::Seating{seat.member, seat.guest.owner, options_.debug,
                                static_cast<std::uint32_t>(options_.grace_seconds),
                                options_.security, may_judge(seat)});
}

CloseReason Room::explain_loss(LinkId id, const std::string& token) {
  const auto found = std::ranges::find(dismissed_, token, &Dismissed::token);
  if (found == dismissed_.end()) return CloseReason::kUnknownSeat;
  if (const std::optional<protocol::Dismissal>& note = found->note) links_[id].write(*note);
  return found->reason;
}

Room::Verdict Room::handle(LinkId id, const protocol::Hello& hello) {
  if (hello.compatibility != protocol::compatibility_id()) return CloseReason::kOutdated;
  links_[id].greeted = true;
  return {};
}

Room::Verdict Room::handle(LinkId id, const protocol::Sit& sit) {
  const auto found = tokens_.find(sit.token);
  if (found == tokens_.end()) return explain_loss(id, sit.token);
  Seat& seat = seats_[found->second];
  expel(seat.link, CloseReason::kReplaced);
  seat.link = id;
  replication::Link& link = links_[id];
  link.seat = found->second;
  tell_seating(seat);
  if (seat.death_notice) link.write(*seat.death_notice);
  if (std::exchange(seat.was_refused_play, false)) link.write(protocol::NoSeat{});
  if (!std::exchange(seat.claimed, true) && !seat.guest.ghost) {
    seat.wants_snake = !seat.guest.watching;
    feed_.note_join_or_leave(seat.guest.profile, true);
  }
  return {};
}

Room::Verdict Room::handle(LinkId id, const protocol::Input& input) {
  const replication::Link::Timing timing = links_[id].accept(input, world());
  if (timing == replication::Link::Timing::kLate) ++counters_.late_inputs;
  if (timing >= replication::Link::Timing::kTooEarly) ++counters_.dropped_inputs;
  return timing == replication::Link::Timing::kImpossible
             ? count_offence(id, replication::Offence::kEarlyInput)
             : Verdict();
}

Room::Verdict Room::handle(LinkId id, const protocol::Heartbeat& heartbeat) {
  links_[id].accept(heartbeat, world());
  return {};
}

Room::Verdict Room::handle(LinkId id, const protocol::Play& /*play*/) {
  Seat& seat = seat_at(id);
  if (seat.snake || seat.guest.ghost) return {};
  if (seat.guest.watching && players() >= options_.seats) {
    links_[id].write(protocol::NoSeat{});
    return {};
  }
  seat.guest.watching = false;
  seat.wants_snake = true;
  return {};
}

Room::Verdict Room::handle(LinkId id, const protocol::Refresh& refresh) {
  if (links_[id].refresh() && refresh.desync) ++counters_.desyncs;
  return {};
}

Room::Verdict Room::handle(LinkId id, const protocol::Watch& /*watch*/) {
  Seat& seat = seat_at(id);
  if (seat.snake || seat.carried) return {};
  seat.guest.watching = seat.wants_to_watch_next = true;
  seat.wants_snake = false;
  seat.death_notice.reset();
  return {};
}

Room::Verdict Room::handle(LinkId id, const protocol::Leave& /*leave*/) {
  free_seat(links_[id].seat, CloseReason::kLeft);
  return CloseReason::kLeft;
}

Room::Verdict Room::handle(LinkId id, const protocol::Kick& kick) {
  const auto seats = seats_.rows();
  const auto victim = std::ranges::find(seats, kick.member, &Seat::member);
  const Seat& owner = seat_at(id);
  if (!owner.guest.owner || victim == seats.end() || victim->guest.owner || victim->guest.ghost) {
    return {};
  }
  const std::string browser = victim->guest.identity;
  const match::AccountId account = victim->guest.account;
  KickList& kicked = owner.stands_in ? kicked_by_stand_ins_ : kicked_;
  if (kicked.size() == kMaxKicksRemembered) kicked.pop_front();
  kicked.emplace_back(browser, account);

  std::vector<std::string> tokens;
  for (const Seat& seat : seats) {
    const bool theirs = seat.member == kick.member || seat.guest.uses(browser, account);
    if (theirs && !seat.guest.owner && !seat.guest.ghost) tokens.push_back(seat.guest.token);
  }
  for (const std::string& token : tokens) {
    dismiss(token, CloseReason::kKicked);
  }
  return {};
}

// Everyone starts it afresh, and so equal.
Room::Verdict Room::handle(LinkId id, const protocol::StartRound& round) {
  if (!seat_at(id).guest.owner || rounds_.running()) return {};
  rounds_.start(seats_.rows(), seconds_on(round.seconds));
  for (const engine::Id snake : world().snakes.ids()) {
    arena_.remove(snake, arena::Cause::kCleared);
  }
  for (Seat& seat : seats_.rows()) {
    seat.wants_snake = seat.wants_snake || seat.death_notice;
  }
  return {};
}

Room::Verdict Room::handle(LinkId id, const protocol::EndRound& /*end*/) {
  if (seat_at(id).guest.owner) rounds_.cut_short(world().tick);
  return {};
}

Room::Verdict Room::handle(LinkId id, const protocol::Teleport& teleport) {
  const engine::Id snake = seat_at(id).snake;
  if (!options_.debug || !snake || world().border.inset(teleport.to) <= 0) return {};
  amend(snake, [&](arena::Snake& /*snake*/, arena::Body& body) {
    const engine::Vec way = teleport.to - body.head();
    for (std::int32_t i = 0; i < body.count; ++i) {
      body.points[i] = body.points[i] + way;
    }
  });
  return {};
}

Room::Verdict Room::handle(LinkId id, const protocol::Crash& crash) {
  Seat& seat = seat_at(id);
  if (!may_judge(seat) || !seat.snake) return {};
  seat.off_the_record = true;
  arena_.take_crash(seat.snake, crash.key);
  return {};
}

Room::Verdict Room::handle(LinkId id, const protocol::Fly& fly) {
  Seat& seat = seat_at(id);
  if (!seat.guest.ghost) return CloseReason::kForbidden;
  const engine::Box& bounds = world().bounds;
  seat.viewpoint = {.centre = {std::clamp(fly.centre.x, bounds.low.x, bounds.high.x),
                               std::clamp(fly.centre.y, bounds.low.y, bounds.high.y)},
                    .view = fly.view};
  return {};
}

}  // namespace coil::room
