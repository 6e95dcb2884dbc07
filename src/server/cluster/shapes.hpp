// The members of all that crosses between nodes, for wire.hpp. A name, once released, stays.
#pragma once

#include "server/accounts/login_guard.hpp"
#include "server/chat/chat.hpp"
#include "server/cluster/directory.hpp"
#include "server/cluster/wire.hpp"
#include "server/http/message.hpp"
#include "server/rooms/moving_room.hpp"
#include "server/rooms/offenders.hpp"
#include "server/store/records.hpp"
#include "server/store/sanctions.hpp"

namespace coil::server {

void fields(auto&& field, RoomSummary& room) {
  field("code", room.code);
  field("node", room.node);
  field("private", room.is_private);
  field("players", room.players);
  field("seats", room.seats);
  field("taken", room.taken);
  field("overloaded", room.overloaded);
}

void fields(auto&& field, NodeEntry& node) {
  field("name", node.name);
  field("release", node.release);
  field("serial", node.serial);
  field("draining", node.draining);
  field("has_space", node.has_space);
  field("rooms", node.rooms);
}

void fields(auto&& field, Person& person) {
  field("browser", person.browser);
  field("account", person.account);
  field("address", person.address);
  field("login", person.login);
  field("admin", person.admin);
}

void fields(auto&& field, match::Badge& badge) {
  field("name", badge.name);
  field("colour", badge.colour);
  field("bot", badge.bot);
  field("account", badge.account);
}

void fields(auto&& field, ChatMessage& message) {
  field("id", message.id);
  field("room", message.room);
  field("sender", message.sender);
  field("badge", message.badge);
  field("text", message.text);
  field("sent_at", message.sent_at);
}

void fields(auto&& field, Sanction& sanction) {
  field("kind", sanction.kind);
  field("target", sanction.target);
  field("reason", sanction.reason);
  field("until", sanction.until);
}

void fields(auto&& field, LoginAttempt& attempt) {
  field("address", attempt.address);
  field("account", attempt.account);
  field("known_browser", attempt.known_browser);
}

void fields(auto&& field, Offenders::Entry& entry) {
  field("person", entry.participant.person);
  field("badge", entry.participant.badge);
  field("offence", entry.offence);
  field("times", entry.times);
  field("at", entry.at);
}

void fields(auto&& field, Presence::Accounts& accounts) {
  field("playing", accounts.playing);
  field("online", accounts.online);
}

void fields(auto&& field, Game& game) {
  field("id", game.id);
  field("ended_at", game.ended_at);
  field("account", game.result.account);
  field("size", game.result.size);
  field("kills", game.result.kills);
  field("seconds", game.result.seconds);
  field("died", game.result.died);
}

void fields(auto&& field, Request& request) {
  field("method", request.method);
  field("target", request.target);
  field("headers", request.headers);
  field("body", request.body);
  field("peer", request.peer);
  field("port", request.port);
  field("hops", request.hops);
}

void fields(auto&& field, room::Guest& guest) {
  field("token", guest.token);
  field("name", guest.profile.name);
  field("head", guest.profile.skin.head);
  field("body", guest.profile.skin.body);
  field("trail", guest.profile.skin.trail);
  field("reserved", guest.profile.account);
  field("identity", guest.identity);
  field("owner", guest.owner);
  field("watching", guest.watching);
  field("admin", guest.admin);
  field("ghost", guest.ghost);
  field("account", guest.account);
  field("kills", guest.tally.kills);
  field("deaths", guest.tally.deaths);
}

void fields(auto&& field, protocol::DeathNotice& obituary) {
  field("cause", obituary.cause);
  field("killer", obituary.killer);
  field("mass", obituary.mass);
  field("kills", obituary.kills);
  field("seconds", obituary.seconds);
  field("killer_member", obituary.killer_member);
}

void fields(auto&& field, room::CarriedLife& life) {
  field("mass", life.mass);
  field("kills", life.kills);
  field("seconds", life.seconds);
  field("frozen", life.frozen);
  field("peak_mass", life.peak_mass);
}

// All but what means something only in the room that it leaves.
void fields(auto&& field, room::Seat& seat) {
  field("guest", seat.guest);
  field("member", seat.member);
  field("lives", seat.lives);
  field("carried", seat.carried);
  field("people_killed", seat.people_killed);
  field("off_the_record", seat.off_the_record);
  field("claimed", seat.claimed);
  field("wants_snake", seat.wants_snake);
  field("stands_in", seat.stands_in);
  field("obituary", seat.death_notice);
  field("round_kills", seat.round_kills);
  field("round_best_mass", seat.round_best_mass);
}

void fields(auto&& field, protocol::Dismissal& dismissal) {
  field("reason", dismissal.reason);
  field("until", dismissal.until);
}

void fields(auto&& field, room::Dismissed& dismissed) {
  field("token", dismissed.token);
  field("reason", dismissed.reason);
  field("note", dismissed.note);
}

void fields(auto&& field, MovingRoom& room) {
  field("code", room.code);
  field("owner_key", room.owner_key);
  field("creator", room.creator);
  field("seat_count", room.plan.seats);
  field("bots", room.plan.bots);
  field("bot_mix", room.plan.bot_mix);
  field("seats", room.contents.seats);
  field("last_member", room.contents.last_member);
  field("kicked", room.contents.kicked);
  field("kicked_by_stand_ins", room.contents.kicked_by_stand_ins);
  field("dismissed", room.contents.dismissed);
  field("has_had_owner", room.contents.has_had_owner);
  field("round_seconds", room.contents.round_seconds);
  field("departed", room.contents.past_scores.departed);
  field("results", room.contents.past_scores.results);
  field("people", room.people);
}

}  // namespace coil::server
