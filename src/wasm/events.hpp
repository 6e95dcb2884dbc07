// Events for the page's menus and HUD, as JSON. They are rare, unlike the scene, which is flat
// arrays. web/src/core/events.ts has the same shapes.
#pragma once

#include <string>

#include "daily/run.hpp"
#include "protocol/server_messages.hpp"
#include "wasm/json.hpp"

namespace coil::wasm {

JsonObject event(std::string_view type);
JsonObject badge_json(const match::Badge& badge);

std::string appear_event(protocol::SnakeKey key, const match::Profile& profile);
std::string disappear_event(protocol::SnakeKey key, bool died);
std::string own_event(protocol::SnakeKey key);
std::string watch_event(protocol::SnakeKey key);
std::string cut_event();
// The snake that the camera follows has taken a power-up.
std::string power_event(arena::Power power);
std::string kill_cam_event(bool playing);
// A daily challenge has ended. Its commands are as the HTTP API takes them.
std::string run_event(const daily::Run& run);
std::string kill_event(const protocol::Kill& kill, bool own);

std::string event_of(const protocol::DeathNotice& death_notice);
std::string event_of(const protocol::Standings& standings);
std::string event_of(const protocol::Rank& rank);
std::string event_of(const protocol::Seating& seating);
std::string event_of(const protocol::NoSeat& refusal);
std::string event_of(const protocol::Dismissal& dismissal);
std::string event_of(const protocol::JoinLeaveNotice& notice);
std::string event_of(const protocol::Party& party);
std::string event_of(const protocol::RoomInfo& info);
std::string event_of(const protocol::RoundState& round);
std::string event_of(const protocol::Scores& scores);
std::string event_of(const protocol::SeriesScores& scores);
std::string event_of(const protocol::OwnScore& own);
std::string event_of(const protocol::TeamMap& map);
std::string event_of(const protocol::Overview& overview);

}  // namespace coil::wasm
