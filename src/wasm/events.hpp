// News for the page's menus and HUD, as JSON. It is rare, unlike the scene, which is flat arrays.
#pragma once

#include <string>

#include "protocol/server_messages.hpp"

namespace coil::wasm {

std::string appear_event(protocol::SnakeKey key, const protocol::Profile& profile);
std::string go_event(protocol::SnakeKey key, bool died);
std::string own_event(protocol::SnakeKey key);
std::string death_event(const protocol::Obituary& obituary);
std::string standings_event(const protocol::Standings& standings);
std::string rank_event(std::uint32_t place);

}  // namespace coil::wasm
