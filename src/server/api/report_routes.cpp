// A player's report of another.
#include <ranges>

#include <boost/json/serialize.hpp>

#include "server/api/access_checks.hpp"
#include "server/api/caller_seat.hpp"
#include "server/api/join_code_gate.hpp"
#include "server/api/routes.hpp"
#include "server/api/seat_clip.hpp"
#include "server/base/secrets.hpp"
#include "server/chat/chat.hpp"
#include "server/node/replay_archive.hpp"
#include "server/node/room_lookup.hpp"
#include "server/store/reports.hpp"
#include "server/words/names.hpp"

namespace coil::server {
namespace {

constexpr std::size_t kReportedMessages = 20;
// How many lines before the reported one are kept with it, however old it is.
constexpr std::int64_t kContextLines = 5;

// The sender of a message that the reporter can see, or else a member of their room.
Participant find_reported(const Presence& presence, const Fields& body, const std::string& room,
                          const std::vector<ChatMessage>& seen) {
  for (const ChatMessage& message : seen | std::views::reverse) {
    if (message.sender.id() == body.text("sender")) {
      return {.person = message.sender, .badge = message.badge};
    }
  }
  const std::int64_t member =
      body.has("member") ? read_number(body["member"], "member", 1, UINT32_MAX) : 0;
  for (const Participant& other : presence.members(room)) {
    if (other.member == member) return other;
  }
  throw Refusal(404, "player_gone", "That player is no longer here.");
}

// The latest lines, and before those the target's own. The reported one is marked.
std::string evidence_json(const std::vector<ChatMessage>& seen, const Person& target,
                          std::int64_t reported_id) {
  boost::json::array kept;
  std::int64_t context_left = 0;
  for (const ChatMessage& message : seen | std::views::reverse) {
    const bool own = message.sender.id() == target.id();
    const bool reported = own && message.id == reported_id;
    const bool is_context = context_left > 0;
    context_left = reported ? kContextLines : context_left - 1;
    if (!reported && !is_context && kept.size() >= (own ? 2 : 1) * kReportedMessages) continue;
    boost::json::object line = message.json_object();
    if (reported) line["reported"] = true;
    kept.push_back(std::move(line));
  }
  std::ranges::reverse(kept);
  return boost::json::serialize(kept);
}

class ReportRoute {
 public:
  ReportRoute(const Presence& presence, Chat& chat, const RoomLookup& room_lookup, Rooms& rooms,
              ReplayArchive& archive)
      : presence_(presence),
        chat_(chat),
        room_lookup_(room_lookup),
        rooms_(rooms),
        archive_(archive) {}

  Reply submit(Call& call) {
    check_may_play(call);
    const Fields body = call.body();
    const Person reporter = call.person();
    const std::optional<Participant> seat =
        own_seat(presence_, room_lookup_.code_of(body.text("room")), reporter);
    if (!seat && !call.account) throw no_seat(call, body.text("room"));
    const std::string room = seat ? seat->room : "";
    const std::string reason = line_of_text(body.text("reason"), kMaxReasonCodePoints);
    const std::vector<ChatMessage> seen = chat_.history([&](const ChatMessage& message) {
      return message.room.empty() ||
             (message.room == room && (message.team == 0 || message.team == seat->team));
    });
    const Participant target = find_reported(presence_, body, room, seen);
    if (target.person.id() == reporter.id()) {
      throw Refusal(400, "self_report", "You cannot report yourself.");
    }
    const std::int64_t message_id =
        body.has("message") ? read_number(body["message"], "message", 1, INT64_MAX) : 0;

    const Clock::time_point now = Clock::now();
    if (!by_reporter_.allow(reporter.id(), now) || !by_address_.allow(reporter.address, now)) {
      throw Refusal(429, "too_many_reports", "You have sent many reports. Wait a while.");
    }
    const Report report{random_id(),
                        unix_now(),
                        reporter.id(),
                        call.account ? call.account->name : seat->badge.name,
                        target.person.id(),
                        target.badge.name,
                        target.person.address.text(),
                        room,
                        reason,
                        evidence_json(seen, target.person, message_id)};
    if (!add_report(*call.sql, report)) {
      throw Refusal(429, "too_many_reports", "Too many reports are waiting for the admins.");
    }
    if (seat && body.flag("with_replay")) attach_clip(call, report, *seat, target);
    return empty_response();
  }

 private:
  // The report stands without it.
  void attach_clip(const Call& call, const Report& report, const Participant& seat,
                   const Participant& target) try {
    std::optional<SeatClip> clip =
        clip_of_seat(rooms_, seat.room, seat.token, ClipEnd::kDeathOrNow);
    if (!clip || !archive_.has_space()) return;
    for (const Participant& member : presence_.members(seat.room)) {
      if (member.person.id() == target.person.id()) clip->replay.header.subject = member.member;
    }
    Transaction transaction(*call.sql, WriteLock::kRows);
    archive_.save(*call.sql,
                  {.key = replay_key_from(random_token()),
                   .kind = ReplayKind::kReport,
                   .owner = std::to_string(report.id),
                   .header = clip->replay.header},
                  clip->replay.parts);
    transaction.commit();
  } catch (const StoreError& error) {
    log_warning(std::string("The replay of a report is lost. ") + error.what());
  }

  const Presence& presence_;
  Chat& chat_;
  const RoomLookup& room_lookup_;
  Rooms& rooms_;
  ReplayArchive& archive_;
  RateLimit by_reporter_{10, std::chrono::hours(1)};
  RateLimit by_address_{40, std::chrono::hours(1)};
};

}  // namespace

RouteList report_routes(const JoinCodeGate& gate, const Presence& presence, Chat& chat,
                        const RoomLookup& room_lookup, Rooms& rooms, ReplayArchive& archive) {
  const auto route = std::make_shared<ReportRoute>(presence, chat, room_lookup, rooms, archive);
  return {{"POST", "/api/reports", Access::kAnyone,
           gate.guard_unless_seated(std::bind_front(&ReportRoute::submit, route)),
           bind_parts(node_of_room_in_body, room_lookup)}};
}

}  // namespace coil::server
