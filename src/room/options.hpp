// What a room is opened with.
#pragma once

#include "match/match.hpp"
#include "protocol/party.hpp"
#include "protocol/social_messages.hpp"

namespace coil::room {

// A private room's owner is let in even when it is full, so it may hold this many more.
inline constexpr int kOwnersExtraSeats = 4;

inline constexpr int kMaxProjectors = 8;

struct RoomOptions {
  arena::Rules rules;
  int seats = 500;
  int watching_seats = 0;  // beyond `seats`, for those who only watch
  int bots = 24;           // bots fill the arena up to this many snakes
  bool bots_stay = false;  // if so, there are `bots` of them however many people play
  match::BotMix bot_mix = match::BotMix::kMixed;
  int grace_seconds = 10;  // how long a seat and its snake outlive their link
  int idle_seconds = 300;  // how long a seat is held after a death
  int hello_seconds = 5;   // how long a link may take to name its seat
  bool party = false;      // a private room: its members are listed, and can play rounds
  bool records = false;    // for replays
  bool debug = false;      // anyone may teleport
  protocol::Security security = protocol::Security::kHigh;
  match::ModeSettings mode;
  protocol::RoomInfo info;  // a public room sets only allow_bots

  match::MatchOptions for_match() const {
    const int snakes = bots_stay ? seats + bots : std::max(seats, bots);
    return {rules, static_cast<std::size_t>(snakes), {bots, bots_stay, bot_mix}, mode};
  }
};

}  // namespace coil::room
