// The limits and names of the HTTP API that the page's forms need too.
#pragma once

#include <array>
#include <cstddef>
#include <string_view>

namespace coil::protocol {

inline constexpr int kMinPrivateSeats = 2;
inline constexpr int kMaxPrivateSeats = 50;
inline constexpr int kMaxPrivateBots = 30;
inline constexpr int kMaxEventSeats = 1000;
inline constexpr int kMaxRoomNameCodePoints = 40;
inline constexpr std::size_t kMaxRoomNameBytes = 4 * kMaxRoomNameCodePoints;

// Of a round that a host starts.
inline constexpr int kMinRoundSeconds = 5;
inline constexpr int kMaxRoundSeconds = 3600;

// In the order of match::BotMix.
inline constexpr auto kBotLevels =
    std::to_array<std::string_view>({"easy", "medium", "hard", "mixed"});

// In the order of Role.
inline constexpr auto kRoles =
    std::to_array<std::string_view>({"member", "stand_in", "co_host", "owner"});
// In the order of match::RoundPhase.
inline constexpr auto kRoundPhases =
    std::to_array<std::string_view>({"free_play", "running", "podium"});

// Of a chat message or an announcement.
inline constexpr int kMaxChatCodePoints = 200;
// Of the reason for a report, a kick, a mute or a ban.
inline constexpr int kMaxReasonCodePoints = 200;
// The messages that the server keeps of each chat channel.
inline constexpr std::size_t kChatHistory = 300;

}  // namespace coil::protocol
