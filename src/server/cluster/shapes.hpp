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

void fields(auto&& field, match::Identity& value) {
  field("browser", value.browser);
  field("account", value.account);
}

void fields(auto&& field, match::LifeSummary& value) {
  field("mass", value.mass);
  field("peak_mass", value.peak_mass);
  field("kills", value.kills);
  field("seconds", value.seconds);
  field("frozen", value.frozen);
}

void fields(auto&& field, match::PlayerSummary& value) {
  field("id", value.id);
  field("identity", value.identity);
  field("name", value.profile.name);
  field("kills", value.score.kills);
  field("best_mass", value.score.best_mass);
  field("life", value.life);
}

void fields(auto&& field, match::Summary& value) {
  field("players", value.players);
  field("departed", value.departed);
  field("results", value.results);
  field("phase", value.phase);
  field("phase_ms_left", value.phase_ms_left);
}

void fields(auto&& field, room::SavedSeat& value) {
  field("guest", value.guest);
  field("member", value.member);
  field("id", value.life.id);
  field("people_killed", value.life.people_killed);
  field("off_the_record", value.life.off_the_record);
  field("claimed", value.claimed);
  field("wants_snake", value.wants_snake);
  field("stands_in", value.stands_in);
  field("frozen_by_admin", value.frozen_by_admin);
  field("awaited", value.awaited);
  field("death_notice", value.death_notice);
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
  field("kicked", room.contents.access.kicked);
  field("kicked_by_stand_ins", room.contents.access.kicked_by_stand_ins);
  field("dismissed", room.contents.access.dismissed);
  field("has_had_owner", room.contents.access.has_had_owner);
  field("summary", room.contents.summary);
  field("snapshot", room.contents.snapshot);
  field("people", room.people);
}

}  // namespace coil::server
