// Saving a clip, and fetching a replay for whoever has its link.
#include <fmt/core.h>

#include "server/api/access_checks.hpp"
#include "server/api/caller_seat.hpp"
#include "server/api/invite.hpp"
#include "server/api/join_code_gate.hpp"
#include "server/api/room_finder.hpp"
#include "server/api/routes.hpp"
#include "server/api/seat_clip.hpp"
#include "server/node/replay_archive.hpp"
#include "server/node/room_lookup.hpp"

namespace coil::server {
namespace {

// For each address. Both let a whole class act at once.
constexpr int kClipsPerMinute = 60;
constexpr int kReplayFetchesPerMinute = 600;
// A larger replay counts as several fetches.
constexpr std::int64_t kBytesPerFetch = 1 << 20;

class ReplayRoutes {
 public:
  ReplayRoutes(ReplayArchive& archive, Rooms& rooms, const RoomLookup& room_lookup)
      : archive_(archive), rooms_(rooms), room_lookup_(room_lookup) {}

  Reply save_clip(Call& call) {
    check_not_banned(call);
    enforce_limit(clips_, call, "the limit on saving clips");
    const std::string token(call.request.header(kHostKeyHeader));
    // Only after a death, as a living player could otherwise look over the whole field.
    const std::optional<SeatClip> clip = clip_of_seat(
        rooms_, room_lookup_.code_of(call.body().text("room")), token, ClipEnd::kDeath);
    if (!clip) throw Refusal(404, "no_clip", "The server no longer has that moment.");
    if (!archive_.has_space())
      throw Refusal(507, "disk_full", "The server's disk is too full for replays.");

    // One death has one key, however often it is asked for.
    const std::string key = replay_key_from(fmt::format("{} {}", token, *clip->death_tick));
    Transaction transaction(*call.sql, WriteLock::kRows);
    archive_.save(*call.sql, {.key = key, .kind = ReplayKind::kClip, .header = clip->replay.header},
                  clip->replay.parts);
    transaction.commit();
    return json_response(200, {{"replay", key}, {"replay_link", shared_link(call, "replay", key)}});
  }

  Reply describe(Call& call) {
    const ReplayEntry entry = find(call);
    return json_response(200, {{"kind", kReplayKinds[static_cast<std::size_t>(entry.kind)]},
                               {"title", entry.header.title},
                               {"recorded_at", entry.header.recorded_at},
                               {"kept_days", call.settings.keep.replay_days},
                               {"link", shared_link(call, "replay", entry.key)}});
  }

  Reply download(Call& call) {
    const ReplayEntry entry = find(call);
    for (std::int64_t bytes = entry.bytes; bytes > kBytesPerFetch; bytes -= kBytesPerFetch) {
      fetches_.allow(call.caller.address, Clock::now());
    }
    return Response{.headers = {{"Content-Type", "application/octet-stream"},
                                {"Content-Disposition", "attachment; filename=replay.coil"},
                                {"Cache-Control", "no-store"}},
                    .body = archive_.file_of(*call.sql, entry)};
  }

 private:
  ReplayEntry find(const Call& call) {
    enforce_limit(fetches_, call, "the limit on fetching replays");
    const std::optional<ReplayEntry> entry = find_replay(*call.sql, call.path_parameter);
    if (entry && (entry->kind != ReplayKind::kReport || call.is_admin_for(Scope::kModeration))) {
      return *entry;
    }
    throw Refusal(404, "no_replay", "There is no such replay. It may have expired.");
  }

  ReplayArchive& archive_;
  Rooms& rooms_;
  const RoomLookup& room_lookup_;
  RateLimit clips_{kClipsPerMinute};
  RateLimit fetches_{kReplayFetchesPerMinute};
};

}  // namespace

RouteList replay_routes(const JoinCodeGate& gate, ReplayArchive& archive, Rooms& rooms,
                        const RoomLookup& room_lookup) {
  const auto routes = std::make_shared<ReplayRoutes>(archive, rooms, room_lookup);
  const auto guarded = [&](auto handler) {
    return gate.guard_unless_seated(std::bind_front(handler, routes));
  };
  // An admin follows a link from the console, which needs no join code.
  const auto readable = [&](auto handler) -> Step {
    return [=, for_others = guarded(handler)](Call& call) {
      return call.person().admin ? std::invoke(handler, routes, call) : for_others(call);
    };
  };
  return {{"POST", "/api/clips", Access::kAnyone, guarded(&ReplayRoutes::save_clip),
           bind_parts(node_of_room_in_body, room_lookup)},
          {"GET", "/api/replays/{key}", Access::kAnyone, readable(&ReplayRoutes::describe)},
          {"GET", "/api/replays/{key}/file", Access::kAnyone, readable(&ReplayRoutes::download)}};
}

}  // namespace coil::server
