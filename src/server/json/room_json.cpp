#include "server/json/room_json.hpp"

namespace coil::match {
BOOST_DESCRIBE_STRUCT(Identity, (), (browser, account))
BOOST_DESCRIBE_STRUCT(Skin, (), (head, body, trail, markings, eyes, hat, burst))
BOOST_DESCRIBE_STRUCT(Profile, (), (name, skin, bot, account, team))
BOOST_DESCRIBE_STRUCT(Score, (), (kills, best_mass, points, deaths, team, place, series_points))
BOOST_DESCRIBE_STRUCT(Series, (), (number, round, rounds, round_seconds, break_seconds))
BOOST_DESCRIBE_STRUCT(LifeSummary, (), (mass, peak_mass, kills, seconds, frozen))
BOOST_DESCRIBE_STRUCT(PlayerSummary, (),
                      (id, identity, profile, score, life, bot, team, team_is_fixed))
BOOST_DESCRIBE_STRUCT(Summary, (),
                      (players, departed, results, phase, phase_ms_left, phase_ms_gone, paused,
                       mode, teams, team_points, winning_team, series, standings))
}  // namespace coil::match

namespace coil::protocol {
BOOST_DESCRIBE_STRUCT(DeathNotice, (), (cause, killer, mass, kills, seconds, killer_member))
BOOST_DESCRIBE_STRUCT(Dismissal, (), (reason, until))
}  // namespace coil::protocol

namespace coil::room {

BOOST_DESCRIBE_STRUCT(Tally, (), (kills, deaths))
BOOST_DESCRIBE_STRUCT(Guest, (),
                      (token, profile, identity, owner, watching, admin, ghost, account, tally,
                       projector))
BOOST_DESCRIBE_STRUCT(LifeRecord, (), (id, people_killed, off_the_record))
BOOST_DESCRIBE_STRUCT(SavedSeat, (),
                      (guest, member, life, claimed, wants_snake, stands_in, frozen_by_admin,
                       awaited, death_notice, pending, ready))
BOOST_DESCRIBE_STRUCT(Dismissed, (), (token, reason, note))
BOOST_DESCRIBE_STRUCT(Access, (),
                      (kicked, kicked_by_stand_ins, dismissed, has_had_owner, admitted, co_hosts))
BOOST_DESCRIBE_STRUCT(SavedRoom, (), (seats, last_member, access, summary, snapshot))

SavedRoom tag_invoke(boost::json::value_to_tag<SavedRoom> tag, const server::Json& json) {
  return boost::json::tag_invoke<SavedRoom>(tag, json);
}

void tag_invoke(boost::json::value_from_tag tag, server::Json& json, const SavedRoom& saved) {
  boost::json::tag_invoke<SavedRoom>(tag, json, saved);
}

}  // namespace coil::room
