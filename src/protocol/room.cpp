#include "protocol/room.hpp"

#include <type_traits>
#include <utility>

#include "arena/systems/sizing.hpp"
#include "protocol/bot_roster.hpp"

namespace coil::protocol {
namespace {

using engine::CloseReason;
using engine::Id;

// A link that has said nothing for this long counts as lost, and its grace period starts.
constexpr int kSilenceSeconds = 3;
constexpr float kPlaceKeptSeconds = 15;

}  // namespace

Room::Room(const RoomOptions& options, std::uint64_t seed)
    : options_(options),
      arena_(options.rules, std::max(options.seats, options.bots), seed),
      bulletin_(arena_.world()),
      stage_{arena_.world(), bulletin_, profiles_} {}

bool Room::reserve(std::string token, Profile profile) {
  if (people() >= options_.seats || holds(token)) return false;
  // A room that a crowd has left falls asleep long before its border has closed in.
  if (people() == 0) reset_border(arena_.world());
  const Id id = seat_ids_.create();
  tokens_.emplace(token, id);
  seats_.add(id,
             {.lapse_tick = seconds_on(std::max(options_.grace_seconds, options_.hello_seconds)),
              .token = std::move(token),
              .profile = std::move(profile)});
  return true;
}

LinkId Room::connect(engine::Transport& transport) {
  const LinkId id = link_ids_.create();
  links_.add(id, Link(transport, world()));
  return id;
}

void Room::receive(LinkId id, engine::Bytes packet) {
  if (!links_.has(id)) return;
  ++counters_.packets_received;
  counters_.bytes_received += packet.size();
  if (!links_[id].admit(world())) return expel(id, CloseReason::kFlooding);

  Verdict verdict;
  const auto dispatch = [&]<class Message>(const Message& message) {
    // Hello, then Sit, then anything else.
    const Link& link = links_[id];
    const bool in_turn = std::is_same_v<Message, Hello> ? !link.greeted
                         : std::is_same_v<Message, Sit> ? link.greeted && !link.seat
                                                        : static_cast<bool>(link.seat);
    verdict = in_turn ? handle(id, message) : CloseReason::kMalformed;
    return !verdict;
  };
  if (packet.size() > kMaxClientPacketBytes || !ClientPacket::read(packet, dispatch)) {
    return expel(id, verdict.value_or(CloseReason::kMalformed));
  }
  if (Seat* seat = seats_.find(links_[id].seat)) {
    seat->lapse_tick = seconds_on(kSilenceSeconds + options_.grace_seconds);
  }
}

Room::Verdict Room::handle(LinkId id, const Hello& hello) {
  if (hello.build != build_id()) return CloseReason::kOutdated;
  links_[id].greeted = true;
  return {};
}

Room::Verdict Room::handle(LinkId id, const Sit& sit) {
  const auto found = tokens_.find(sit.token);
  if (found == tokens_.end()) return CloseReason::kUnknownSeat;
  Seat& seat = seats_[found->second];
  expel(seat.link, CloseReason::kReplaced);
  seat.link = id;
  links_[id].seat = found->second;
  if (seat.obituary) links_[id].write(*seat.obituary);
  if (!std::exchange(seat.has_played, true)) seat.wants_snake = true;
  return {};
}

Room::Verdict Room::handle(LinkId id, const Input& input) {
  if (!links_[id].accept(input, world())) ++counters_.late_inputs;
  return {};
}

Room::Verdict Room::handle(LinkId id, const Heartbeat& heartbeat) {
  links_[id].accept(heartbeat);
  return {};
}

Room::Verdict Room::handle(LinkId id, const Play& /*play*/) {
  Seat& seat = seats_[links_[id].seat];
  seat.wants_snake = !seat.viewpoint.snake;
  return {};
}

Room::Verdict Room::handle(LinkId id, const Refresh& refresh) {
  if (links_[id].refresh() && refresh.desync) ++counters_.desyncs;
  return {};
}

void Room::disconnect(LinkId id) {
  if (!links_.has(id)) return;
  if (Seat* seat = seats_.find(links_[id].seat)) {
    seat->link = {};
    seat->lapse_tick = std::min(seat->lapse_tick, seconds_on(options_.grace_seconds));
  }
  links_.remove(id);
  link_ids_.destroy(id);
}

void Room::expel(LinkId id, CloseReason reason) {
  if (!links_.has(id)) return;
  links_[id].close(reason, counters_);
  disconnect(id);
}

void Room::close(CloseReason reason) {
  while (links() > 0) {
    expel(links_.ids().back(), reason);
  }
}

void Room::change_rules(arena::Rules rules) {
  rules.tick_rate = world().rules.tick_rate;
  arena_.world().rules = rules;
}

Id Room::snake_of(const std::string& token) const {
  const auto found = tokens_.find(token);
  return found == tokens_.end() ? Id{} : seats_[found->second].viewpoint.snake;
}

void Room::tick(engine::Probe* probe) {
  drop_the_absent();
  keep_bots(arena_, profiles_, std::max(options_.bots - people_in_play(), 0));
  apply_inputs();
  report(probe, "seats");

  arena_.tick(probe);

  announce_deaths();
  bulletin_.compile(world());
  if (world().tick == 1 || world().tick % world().rules.tick_rate == 0) {
    scoreboard_.update(world(), profiles_, people());
  }
  report(probe, "bulletin");
  write_frames();
  report(probe, "views");
  send_frames();
  report(probe, "sending");
}

// A bot keeps out of a dead player's place for a while, but not for as long as the seat is held.
int Room::people_in_play() const {
  const std::uint32_t ticks_kept = world().rules.ticks(kPlaceKeptSeconds);
  return static_cast<int>(std::ranges::count_if(seats_.rows(), [&](const Seat& seat) {
    return seat.viewpoint.snake || seat.wants_snake ||
           (seat.obituary && world().tick - seat.death_tick < ticks_kept);
  }));
}

// Backwards, because a removal moves the last row into the gap.
void Room::drop_the_absent() {
  const std::uint32_t tick = world().tick;
  const std::uint32_t rate = world().rules.tick_rate;
  for (std::size_t row = links_.size(); row-- > 0;) {
    const Link& link = links_.rows()[row];
    if (!link.seat && tick - link.opened_tick() >= options_.hello_seconds * rate) {
      expel(links_.ids()[row], CloseReason::kTimedOut);
    }
  }
  for (std::size_t row = seats_.size(); row-- > 0;) {
    const Seat& seat = seats_.rows()[row];
    if (tick >= seat.lapse_tick) {
      free_seat(seats_.ids()[row], CloseReason::kTimedOut);
    } else if (seat.obituary && tick - seat.death_tick >= options_.idle_seconds * rate) {
      free_seat(seats_.ids()[row], CloseReason::kIdle);
    }
  }
}

void Room::free_seat(Id id, CloseReason reason) {
  const Seat& seat = seats_[id];
  expel(seat.link, reason);
  arena_.leave(seat.viewpoint.snake);
  owners_.remove(seat.viewpoint.snake);
  tokens_.erase(seat.token);
  seats_.remove(id);
  seat_ids_.destroy(id);
}

void Room::apply_inputs() {
  for (Link& link : links_.rows()) {
    Seat* seat = seats_.find(link.seat);
    if (seat == nullptr) continue;
    // A player who cannot see the game gets no new snake to lose.
    if (seat->wants_snake && !link.paused()) {
      const Id snake = arena_.join({.hue = seat->profile.hue});
      profiles_.add(snake, seat->profile);
      owners_.add(snake, link.seat);
      seat->viewpoint.snake = snake;
      seat->wants_snake = false;
      seat->obituary.reset();
      link.forget_inputs();
    }
    if (const auto steer = link.steer(world().tick + 1))
      arena_.steer(seat->viewpoint.snake, *steer);
  }
}

void Room::announce_deaths() {
  for (const arena::Death& death : world().deaths) {
    const Id* owner = owners_.find(death.victim);
    if (owner == nullptr) continue;
    Seat& seat = seats_[*owner];
    seat.viewpoint = {{}, death.place, size_of(death.mass, world().rules).view};
    seat.death_tick = world().tick;
    seat.obituary = {.cause = death.cause,
                     .mass = death.mass,
                     .kills = death.kills,
                     .seconds = death.ticks_lived / world().rules.tick_rate};
    if (death.killer) seat.obituary->killer = profiles_[death.killer];
    if (Link* link = links_.find(seat.link)) link->write(*seat.obituary);
  }
  // Only now, since a killer may be among the dead.
  for (const arena::Death& death : world().deaths) {
    profiles_.remove(death.victim);
    owners_.remove(death.victim);
  }
}

void Room::write_frames() {
  for (Link& link : links_.rows()) {
    Seat* seat = seats_.find(link.seat);
    if (seat == nullptr) continue;
    Viewpoint& viewpoint = seat->viewpoint;
    if (viewpoint.snake) {
      viewpoint.centre = world().bodies[viewpoint.snake].head();
      viewpoint.view = size_of(world().snakes[viewpoint.snake].mass, world().rules).view;
    }
    link.write_tick(stage_, viewpoint, scoreboard_, counters_);
  }
}

void Room::send_frames() {
  for (std::size_t row = 0; row < links_.size(); ++row) {
    // The links take turns, so that every tick is as light as the others.
    if ((world().tick + links_.ids()[row].index) % send_interval_ == 0) {
      links_.rows()[row].flush(counters_);
    }
  }
}

std::uint32_t Room::seconds_on(int seconds) const {
  return world().tick + seconds * world().rules.tick_rate;
}

}  // namespace coil::protocol
