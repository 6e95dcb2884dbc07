// The page's one stream of events, which carries chat and notices.
#include "server/api/access_checks.hpp"
#include "server/api/caller_seat.hpp"
#include "server/api/join_code_gate.hpp"
#include "server/api/routes.hpp"
#include "server/api/stream_admission.hpp"
#include "server/chat/chat.hpp"
#include "server/node/notices.hpp"
#include "server/node/room_lookup.hpp"

namespace coil::server {
namespace {

constexpr auto kStreamFilters = std::to_array<std::string_view>({"notices"});

// An account counts as online for as long as it has a stream open.
Reply open_stream(const JoinCodeGate& gate, StreamAdmission& admission, const Presence& presence,
                  Chat& chat, Streams& streams, const RoomLookup& room_lookup, Call& call) {
  check_not_banned(call);
  const Person person = call.person();
  const std::string room = call.path_parameter.empty()
                               ? room_lookup.code_of(call.query().text("room"))
                               : call.path_parameter;
  Subscriber subscriber = admission.admit(call);
  if (!gate.admits(call)) {
    subscriber.keep_open = [held = subscriber.keep_open, person, &presence] {
      return held() && presence.is_seated(person);
    };
  }
  subscriber.subscriptions = {{notice_topic("")}, {notice_topic(person.id())}};
  const Chat::Membership membership = [=, &presence] {
    const std::optional<Participant> seat = own_seat(presence, room, person);
    return seat ? std::optional(seat->team) : std::nullopt;
  };
  const auto is_member = [=] { return membership().has_value(); };
  if (is_member()) subscriber.subscriptions.push_back({notice_topic(room), is_member});
  const bool notices_only = call.query().choice("only", kStreamFilters, -1) == 0;
  const bool chats = may_chat(call) && !notices_only;
  if (chats && lacks_browser_cookie(call, room)) {
    subscriber.initial_events = Streams::event(R"({"type":"cookie_not_kept"})");
  }
  return Streams::opening([=, &chat, &streams](Connection connection) {
    if (!chats) return streams.add(std::move(connection), subscriber);
    chat.listen(std::move(connection), subscriber, person, room, membership);
  });
}

}  // namespace

RouteList event_routes(const JoinCodeGate& gate, StreamAdmission& admission,
                       const Presence& presence, Chat& chat, Streams& streams,
                       const RoomLookup& room_lookup) {
  const Step open = gate.guard_unless_seated(
      bind_parts(open_stream, gate, admission, presence, chat, streams, room_lookup));
  return {
      {"GET", "/api/events", Access::kAnyone, open},
      // Beside the room's socket, where a proxy sends it to the room's node.
      {"GET", "/ws/{room}/events", Access::kAnyone, open},
  };
}

}  // namespace coil::server
