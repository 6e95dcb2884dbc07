#include "room/records.hpp"

#include "match/mode.hpp"

namespace coil::room {

void Records::begin_life(Seat& seat) {
  seat.life = {.id = engine::scramble(++last_id_)};
  resume_life(seat);
}

void Records::resume_life(const Seat& seat) {
  if (seat.guest.account != 0) events.births.push_back(seat.guest.token);
}

// Records count neither a bot, nor one's own other tab, nor a snake that judged its own collisions.
void Records::credit_kill(Seat& killer, const Seat* victim) {
  if (victim == nullptr || victim->guest.profile.bot || victim->life.off_the_record) return;
  if (victim->person.overlaps(killer.person)) return;
  ++killer.life.people_killed;
  ++killer.guest.tally.kills;
}

void Records::add_round(const match::State& state) {
  const bool has_people = state.events.results_edited || !state.standings.empty();
  if (keeps_results_ || state.round.is_running() || !has_people) return;
  events.rounds.push_back({state.series, state.round, state.results, state.standings});
}

void Records::end_life(Seat& seat, const LifeEnd& end, match::ModeIndex mode) {
  const LifeRecord life = std::exchange(seat.life, {});
  if (life.off_the_record) {
    seat.guest.tally.kills -= life.people_killed;
  } else if (end.died) {
    ++seat.guest.tally.deaths;
  }
  if (seat.guest.account == 0) return;
  events.ends.push_back(seat.guest.token);
  if (!keeps_results_ || life.off_the_record) return;
  events.results.push_back({seat.guest.account, end.peak_mass, life.people_killed, end.seconds,
                            end.died, life.id, std::string(match::kModeKeys[mode])});
}

}  // namespace coil::room
