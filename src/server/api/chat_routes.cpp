// Saying something, and the page's one stream of events.
#include "server/accounts/skin_json.hpp"
#include "server/api/routes.hpp"
#include "server/services.hpp"
#include "server/words/names.hpp"

namespace coil::server {
namespace {

constexpr auto kChannels = std::to_array<std::string_view>({"global", "room"});

bool may_chat(const Call& call) {
  const ChatMode mode = call.settings.chat.mode;
  return mode == ChatMode::kEveryone || (mode == ChatMode::kAccounts && call.account);
}

// The sender is the account, or else the guest's seat. Nothing in the body can name one.
Reply send_message(Call& call) {
  if (call.settings.chat.mode == ChatMode::kOff) throw Refusal(403, "chat_off", "Chat is off.");
  if (!may_chat(call)) throw Refusal(403, "chat_needs_account", "Chat is only for accounts.");
  const Fields body = call.body();
  const Person sender = call.person();
  const bool to_room = body.choice("channel", kChannels, false);
  const std::optional<Visit> seat = call.services.presence.seat_in(body.text("room"), sender);
  if (!seat && (to_room || !call.account)) {
    throw Refusal(403, "not_in_room", "You have no seat in this room.");
  }
  const std::string text = line_of_text(body.text("text"), Chat::kMaxCodePoints);
  if (text.empty()) throw bad_request("text must not be empty.");
  call.services.chat.count_attempt(sender, to_room);
  call.services.check_words(text);

  const protocol::Badge badge =
      call.account ? protocol::Badge{.name = call.account->name,
                                     .colour = stored_skin(call.account->skin).body[0],
                                     .account = true}
                   : seat->badge;
  Response response = done();
  response.body = call.services.chat.say(sender, badge, to_room ? seat->room : "", text).json();
  return response;
}

// An account counts as online for as long as it has one open.
Reply open_stream(Call& call) {
  Services& services = call.services;
  struct Held {
    Quota::Ticket ticket;
    Presence::Hold visit;
  };
  Quota::Ticket ticket = services.listeners.take(call.caller.address);
  if (!ticket) refuse_over_limit(call, "limits.players_per_address");
  const std::shared_ptr<Held> held(
      new Held{std::move(ticket), {services.presence, {.person = call.person()}}});

  return Streams::opening([&services, held, chats = may_chat(call),
                           room = call.query().text("room")](Connection connection) {
    Audience audience{.held = held, .still_welcome = [held] { return !held->visit.ended(); }};
    if (!chats) return services.streams.add(std::move(connection), std::move(audience));
    services.chat.listen(std::move(connection), std::move(audience), held->visit.visit().person,
                         room);
  });
}

}  // namespace

RouteList chat_routes() {
  return {
      {"POST", "/api/chat", Access::kAnyone, send_message},
      {"GET", "/api/events", Access::kAnyone, open_stream},
  };
}

}  // namespace coil::server
