// Saying something, and the page's one stream of events.
#include "server/accounts/skin_json.hpp"
#include "server/api/access_checks.hpp"
#include "server/api/event_streams.hpp"
#include "server/api/room_lookup.hpp"
#include "server/api/routes.hpp"
#include "server/cluster/messages.hpp"
#include "server/node/services.hpp"
#include "server/words/names.hpp"

namespace coil::server {
namespace {

constexpr auto kChannels = std::to_array<std::string_view>({"global", "room"});
constexpr auto kStreamFilters = std::to_array<std::string_view>({"notices"});

bool may_chat(const Call& call) {
  const ChatMode mode = call.settings.chat.mode;
  if (call.account) return mode != ChatMode::kOff;
  return mode == ChatMode::kEveryone && call.settings.access.guests;
}

// The sender is the account, or else the guest's seat. Nothing in the body can name one.
Reply send_message(Call& call) {
  if (call.settings.chat.mode == ChatMode::kOff) throw Refusal(403, "chat_off", "Chat is off.");
  if (!may_chat(call)) throw Refusal(403, "chat_needs_account", "Chat is only for accounts.");
  check_not_banned(call);
  check_not_muted(call);
  const Fields body = call.body();
  const Person sender = call.person();
  const bool to_room = body.choice("channel", kChannels, false);
  const std::optional<Participant> seat =
      own_seat(call.services.presence, body.text("room"), sender);
  if (!seat && (to_room || !call.account)) throw no_seat(call, body.text("room"));
  const std::string text = line_of_text(body.text("text"), Chat::kMaxCodePoints);
  if (text.empty()) throw bad_request("text must not be empty.");
  call.services.chat.count_attempt(sender, to_room);
  check_words(call, text);

  const match::Badge badge = call.account
                                 ? match::Badge{.name = call.account->name,
                                                .colour = stored_skin(call.account->skin).body[0],
                                                .account = true}
                                 : seat->badge;
  Cluster& cluster = call.services.cluster;
  const ChatMessage said =
      call.services.chat.say(sender, badge, to_room ? seat->room : "", text, cluster.number());
  cluster.tell_others(ChatPosted{said});
  Response response = done();
  response.body = said.json();
  return response;
}

// An account counts as online for as long as it has one open.
Reply open_stream(Call& call) {
  check_not_banned(call);
  Services& services = call.services;
  const Person person = call.person();
  const std::string room = call.subject.empty() ? call.query().text("room") : call.subject;
  Audience audience = audience_of(call);
  if (!is_admitted(call)) {
    audience.still_welcome = [held = audience.still_welcome, person, &services] {
      return held() && services.presence.is_seated(person);
    };
  }
  audience.subscriptions = {{notices_for("")}, {notices_for(person.id())}};
  const auto is_member = [=, &services] {
    return own_seat(services.presence, room, person).has_value();
  };
  if (is_member()) audience.subscriptions.push_back({notices_for(room), is_member});
  const bool notices_only = call.query().choice("only", kStreamFilters, -1) == 0;
  const bool chats = may_chat(call) && !notices_only;
  if (chats && lost_its_cookie(call, room)) {
    audience.greeting = Streams::event(R"({"type":"cookie_not_kept"})");
  }
  return Streams::opening([=, &services](Connection connection) {
    if (!chats) return services.streams.add(std::move(connection), audience);
    services.chat.listen(std::move(connection), audience, person, room, is_member);
  });
}

}  // namespace

RouteList chat_routes() {
  return {
      {"POST", "/api/chat", Access::kAnyone, admitted_or_seated(send_message),
       node_of_room_in_body},
      {"GET", "/api/events", Access::kAnyone, admitted_or_seated(open_stream)},
      // Beside the room's socket, where a proxy sends it to the room's node.
      {"GET", "/ws/{room}/events", Access::kAnyone, admitted_or_seated(open_stream)},
  };
}

}  // namespace coil::server
