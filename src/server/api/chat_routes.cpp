// Sending a chat message.
#include "server/accounts/skin_json.hpp"
#include "server/api/access_checks.hpp"
#include "server/api/caller_seat.hpp"
#include "server/api/join_code_gate.hpp"
#include "server/api/routes.hpp"
#include "server/cluster/messages.hpp"
#include "server/node/room_lookup.hpp"
#include "server/words/names.hpp"

namespace coil::server {
namespace {

constexpr auto kChannels = std::to_array<std::string_view>({"global", "room", "team"});
enum class Channel : std::uint8_t { kGlobal, kRoom, kTeam };

// The sender is the account, or else the guest's seat. Nothing in the body can name one.
Reply send_message(const Presence& presence, Chat& chat, Cluster& cluster,
                   const RoomLookup& room_lookup, Call& call) {
  if (call.settings.chat.mode == ChatMode::kOff) throw Refusal(403, "chat_off", "Chat is off.");
  if (!may_chat(call)) throw Refusal(403, "chat_needs_account", "Chat is only for accounts.");
  check_not_banned(call);
  check_not_muted(call);
  const Fields body = call.body();
  const Person sender = call.person();
  const Channel channel = body.choice("channel", kChannels, Channel::kGlobal);
  const bool to_room = channel != Channel::kGlobal;
  const auto seat = own_seat(presence, room_lookup.code_of(body.text("room")), sender);
  if (!seat && (to_room || !call.account)) throw no_seat(call, body.text("room"));
  if (seat && seat->badge.bot) throw Refusal(403, "bots_not_allowed", "Bots cannot chat.");
  const arena::Team team = channel == Channel::kTeam ? seat->team : 0;
  if (channel == Channel::kTeam && team == 0) throw Refusal(409, "no_team", "You are in no team.");
  const std::string text = chat_line(body.text("text"));
  chat.count_attempt(sender, to_room);
  check_words(call, text);

  const match::Badge badge = call.account
                                 ? match::Badge{.name = call.account->name,
                                                .colour = stored_skin(call.account->skin).body[0],
                                                .account = true}
                                 : seat->badge;
  const ChatMessage said =
      chat.say(sender, badge, to_room ? seat->room : "", team, text, cluster.number());
  cluster.tell_others(ChatPosted{said});
  Response response = empty_response();
  response.body = said.json();
  return response;
}

}  // namespace

RouteList chat_routes(const JoinCodeGate& gate, const Presence& presence, Chat& chat,
                      Cluster& cluster, const RoomLookup& room_lookup) {
  return {{"POST", "/api/chat", Access::kAnyone,
           gate.guard_unless_seated(bind_parts(send_message, presence, chat, cluster, room_lookup)),
           bind_parts(node_of_room_in_body, room_lookup)}};
}

}  // namespace coil::server
