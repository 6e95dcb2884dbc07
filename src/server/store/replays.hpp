// Replays in the database.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "replay/file.hpp"
#include "server/base/clock.hpp"
#include "server/store/sql.hpp"

namespace coil::server {

// A round's recording ends here. With its module, the file stays well under the limit of a reader.
inline constexpr std::int64_t kMaxReplayBytes = 40'000'000;

enum class ReplayKind : std::uint8_t { kRound, kEvent, kClip, kDaily, kReport };
inline constexpr auto kReplayKinds =
    std::to_array<std::string_view>({"round", "event", "clip", "daily", "report"});

struct ReplayEntry {
  std::string key;  // whoever has it may watch
  ReplayKind kind = ReplayKind::kClip;
  std::string owner;  // a room's results key, or a report's id
  int series = 0;
  int round = 0;
  replay::Header header;
  std::int64_t bytes = 0;  // as stored
};

// Call these three in a transaction. Adding a key that is there already does nothing, and is false.
bool add_replay(Sql& sql, const ReplayEntry& entry);
// Parts are numbered from 0. One that is not the next, or does not fit, is left out, and is
// false. So a recording with a gap ends at the gap.
bool append_replay_part(Sql& sql, std::string_view key, int number, const replay::Part& part);
void add_replay_module(Sql& sql, std::uint32_t playback, std::string_view module);

std::optional<ReplayEntry> find_replay(Sql& sql, std::string_view key);
// With each account's present name, which is empty once it is deleted.
std::vector<replay::Part> replay_parts(Sql& sql, std::string_view key);
std::string replay_module(Sql& sql, std::uint32_t playback);
// The oldest comes first.
std::vector<ReplayEntry> replays_of(Sql& sql, std::string_view owner);
// The newest comes first. The key begins with `prefix`.
std::vector<ReplayEntry> list_replays(Sql& sql, std::string_view prefix, Page page);

void delete_replay(Sql& sql, std::string_view key);
// Deletes a few that are older than `before`, whose report is closed, or that take the rest past
// `max_bytes`. True if more may remain.
bool delete_old_replays(Sql& sql, UnixTime before, std::int64_t max_bytes);

}  // namespace coil::server
