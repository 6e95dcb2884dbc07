// Admins' routes for reports, chat messages and announcements.
#include <boost/json/parse.hpp>

#include "server/api/admin/admin_requests.hpp"
#include "server/api/refusals.hpp"
#include "server/api/routes.hpp"
#include "server/cluster/messages.hpp"
#include "server/node/room_lookup.hpp"
#include "server/store/replays.hpp"
#include "server/store/reports.hpp"
#include "server/store/sanctions.hpp"
#include "server/words/names.hpp"

namespace coil::server {
namespace {

constexpr std::size_t kListedMessages = 100;

// "mute" and "ban", as far as they are in force against the reported player.
boost::json::array sanctions_against(Sql& sql, const Report& report) {
  Person person{.address = net::Address::parse(report.address).value_or(net::Address())};
  bool suspended = false;
  if (report.target.starts_with('a')) {
    person.account = read_id(report.target.substr(1));
    const Account account = find_account(sql, person.account).value_or(Account());
    person.admin = account.admin;
    suspended = account.suspended(unix_now());
  } else {
    person.browser = report.target.substr(1);
  }
  boost::json::array kinds;
  if (active_sanction(sql, person, Sanction::Kind::kMute)) kinds.emplace_back("mute");
  if (suspended || active_sanction(sql, person, Sanction::Kind::kBan)) kinds.emplace_back("ban");
  return kinds;
}

Reply list_reports(Call& call) {
  return page_response(open_reports(*call.sql, page_of(call)), [&](const Report& report) {
    const boost::json::object target{{"person", report.target},
                                     {"address", report.address},
                                     {"name", report.target_name},
                                     {"colour", arena::kRingHues},
                                     {"account", report.target.starts_with('a')}};
    const std::vector<ReplayEntry> clips = replays_of(*call.sql, std::to_string(report.id));
    return boost::json::object{
        {"id", std::to_string(report.id)},
        {"replay", clips.empty() ? boost::json::value() : boost::json::value(clips[0].key)},
        {"created_at", report.created_at},
        {"reporter", report.reporter_name},
        {"player", target},
        {"room", report.room},
        {"reason", report.reason},
        {"sanctions", sanctions_against(*call.sql, report)},
        {"chat", boost::json::parse(report.chat)}};
  });
}

Reply resolve_report(Call& call) {
  Transaction transaction(*call.sql);
  if (const auto report = close_report(*call.sql, read_id(call.path_parameter))) {
    audit(call, "close_report", report->target_name, report->reason);
  }
  transaction.commit();
  return empty_response();
}

Reply list_messages(Chat& chat, Call& /*call*/) {
  const auto all = chat.history([](const ChatMessage&) { return true; });
  boost::json::array rows;
  for (const ChatMessage& message : std::span(all).last(std::min(all.size(), kListedMessages))) {
    rows.push_back({{"id", message.id},
                    {"room", message.room},
                    {"team", message.team},
                    {"player", person_json(message.sender, message.badge)},
                    {"text", message.text},
                    {"sent_at", message.sent_at}});
  }
  return json_response(200, {{"rows", std::move(rows)}});
}

Reply delete_message(Chat& chat, Cluster& cluster, Call& call) {
  const auto is_it = [id = read_id(call.path_parameter)](const ChatMessage& one) {
    return one.id == id;
  };
  const std::vector<ChatMessage> found = chat.history(is_it);
  if (found.empty()) throw Refusal(404, "message_gone", "That message has left the history.");
  audit(call, "delete_message", found[0].badge.name, found[0].text);
  cluster.do_everywhere(ChatDeleted{found[0].id});
  mark_deleted_in_reports(*call.sql, found[0].id);
  return empty_response();
}

Reply make_announcement(Cluster& cluster, const RoomLookup& room_lookup, Call& call) {
  const Fields body = call.body();
  const std::string room = room_lookup.code_of(body.text("room"));
  const std::string text = chat_line(body.text("text"));
  if (!room.empty() && !room_lookup.find(room)) throw refusal_of(Denial::kNoSuchRoom);
  audit(call, "announce", room, text);
  cluster.do_everywhere(Announced{room, text});
  return empty_response();
}

}  // namespace

RouteList admin_chat_routes(Chat& chat, Cluster& cluster, const RoomLookup& room_lookup) {
  return for_admins({
      {"GET", "/api/admin/reports", Scope::kModeration, list_reports},
      {"DELETE", "/api/admin/reports/{id}", Scope::kModeration, resolve_report},
      {"GET", "/api/admin/messages", Scope::kModeration, bind_parts(list_messages, chat)},
      {"DELETE", "/api/admin/messages/{id}", Scope::kModeration,
       bind_parts(delete_message, chat, cluster)},
      {"POST", "/api/admin/announcements", Scope::kRooms,
       bind_parts(make_announcement, cluster, room_lookup)},
  });
}

}  // namespace coil::server
