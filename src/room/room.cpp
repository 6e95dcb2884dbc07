#include "room/room.hpp"

#include <algorithm>

#include "room/after_step.hpp"
#include "room/before_step.hpp"
#include "room/frames.hpp"
#include "room/links.hpp"
#include "room/requests.hpp"
#include "room/seating.hpp"

namespace coil::room {

using engine::CloseReason;

Room::Room(const RoomOptions& options, std::uint64_t seed)
    : state_(options, match::Match(options.for_match(), seed), seed) {}

Room::Room(const RoomOptions& options, std::uint64_t seed, RestoredMatch restored)
    : state_(options, std::move(restored.match), seed), restored_(restored.how) {}

Room::Room(const RoomOptions& options, std::uint64_t seed, const SavedRoom& saved)
    : Room(options, seed, restore_match(saved, options, seed)) {
  restore_seats(state_, saved);
  change_options(options);
  if (std::ranges::any_of(seats(), &Seat::awaited)) {
    rejoin_ticks_left_ = kRejoinSeconds * world().rules.tick_rate;
  }
}

Admission Room::reserve(Guest guest) {
  const Admission admission = admission_of(state_, guest);
  reserve(std::move(guest), admission);
  return admission;
}

void Room::reserve(Guest guest, Admission admission) {
  reserve_seat(state_, std::move(guest), admission);
}

const Seat& Room::reclaim(const Seat& own, Guest guest) {
  return reclaim_seat(state_, state_.seats.id_of(own.guest.token), std::move(guest));
}

LinkId Room::connect(engine::Transport& transport, replication::Link::HasView has_view) {
  return state_.links.add(replication::Link(transport, world(), has_view));
}

void Room::receive(LinkId id, engine::Bytes packet) {
  receive_packet(state_, id, packet);
}

void Room::disconnect(LinkId id) {
  drop_link(state_, id);
}

void Room::expel(LinkId id, CloseReason reason) {
  close_link(state_, id, reason);
}

void Room::tick(engine::Probe* probe, engine::Workers* workers) {
  if (!waits_for_rejoin()) run_tick(probe, workers);
}

void Room::apply_commands() {
  if (!state_.commands.empty()) run_tick(nullptr, nullptr);
}

void Room::run_tick(engine::Probe* probe, engine::Workers* workers) {
  expire_links_and_seats(state_);
  update_owner(state_);
  submit_seat_commands(state_, workers);
  report(probe, "seats");

  step_match(state_, probe, workers);

  apply_match_events(state_);
  compile_broadcast(state_, workers);
  report(probe, "delta");
  send_frames(state_, send_interval_, workers);
  report(probe, "views");
}

// A restored room stands still until somebody is back, so that its round loses no time.
bool Room::waits_for_rejoin() {
  if (rejoin_ticks_left_ == 0) return false;
  const auto has_link = [](const Seat& seat) { return static_cast<bool>(seat.link); };
  rejoin_ticks_left_ = std::ranges::any_of(seats(), has_link) ? 0 : rejoin_ticks_left_ - 1;
  return rejoin_ticks_left_ > 0;
}

void Room::change_options(const RoomOptions& fresh) {
  RoomOptions& options = state_.options;
  options.grace_seconds = fresh.grace_seconds;
  options.idle_seconds = fresh.idle_seconds;
  options.security = fresh.security;
  options.records = fresh.records;
  options.bots = fresh.bots;
  options.bot_mix = fresh.bot_mix;
  options.mode = fresh.mode;
  options.info = fresh.info;
  state_.seats.each_removable([this](SeatId id, const Seat& seat) {
    if (refuses_as_bot(state_, seat.guest)) dismiss_seat(state_, id, CloseReason::kNoBots);
  });
  if (!fresh.info.approval && !fresh.info.locked) admit_all();
  // A room that nobody is in does not tick, so only the newest settings are kept waiting.
  std::erase_if(state_.commands, [](const match::Command& command) {
    return std::holds_alternative<match::SetRules>(command) ||
           std::holds_alternative<match::SetBots>(command) ||
           std::holds_alternative<match::SetMode>(command);
  });
  const match::BotSettings bots = options.for_match().bots;
  arena::Rules rules = fresh.rules;
  rules.paused = world().rules.paused;
  if (rules != world().rules) submit(match::SetRules{rules});
  if (fresh.mode != match().state().settings) submit(match::SetMode{fresh.mode});
  if (bots != match().state().bots) submit(match::SetBots{bots});
  for (const Seat& seat : seats()) {
    send_seating(state_, seat);
  }
}

SavedRoom Room::save() {
  apply_commands();
  flush_recording(state_);
  SavedRoom saved = save_without_snapshot(state_);
  saved.snapshot = match().snapshot();
  return saved;
}

SavedRoom Room::checkpoint() const {
  SavedRoom saved = save_without_snapshot(state_);
  saved.drop_snakes();
  return saved;
}

void Room::close(CloseReason reason) {
  flush_recording(state_);
  state_.seats.each_removable([this](SeatId id, const Seat&) { abandon_snake(state_, id, false); });
  close_links(reason);
}

void Room::hand_over(CloseReason reason) {
  close_links(reason);
  state_.seats.each_removable([this](SeatId id, const Seat&) { state_.seats.remove(id); });
}

void Room::close_links(CloseReason reason) {
  state_.links.each_removable([&](LinkId id, const replication::Link&) { expel(id, reason); });
}

const Seat* Room::seat_of(const std::string& token) const {
  return state_.seats.find(state_.seats.id_of(token));
}

}  // namespace coil::room
