#include "server/saving/restore.hpp"

#include <set>

#include <fmt/core.h>

#include "server/saving/counted.hpp"
#include "server/store/accounts.hpp"

namespace coil::server {
namespace {

// The accounts in the chat and in the scores that the database does not have, as after an older
// backup was restored.
std::set<AccountId> missing_accounts(Sql& sql, const RoomFolder::Contents& contents) {
  std::set<AccountId> ids;
  for (const ChatMessage& message : contents.chat) {
    ids.insert(message.sender.account);
  }
  for (const auto& [code, room] : contents.rooms) {
    for (const auto* players : {&room.saved.summary.departed, &room.saved.summary.results,
                                &room.saved.summary.standings}) {
      for (const match::PlayerSummary& player : *players) {
        ids.insert(player.identity.account);
      }
    }
  }
  ids.erase(0);
  for (const Account& account : find_accounts(sql, std::vector(ids.begin(), ids.end()))) {
    ids.erase(account.id);
  }
  return ids;
}

}  // namespace

void restore_rooms(RoomFolder& folder, const Limits& limits, Sql& sql, Rooms& rooms, Chat& chat,
                   Quota& players) {
  RoomFolder::Contents contents = folder.load();
  const std::set<AccountId> missing = missing_accounts(sql, contents);

  std::size_t seats = 0;
  std::vector<std::future<room::Restored>> outcomes;
  for (auto& [code, room] : contents.rooms) {
    const std::string name = name_for_log(code, room.is_private());
    const std::size_t room_seats = room.people.size();
    if (room.is_private() && !room.plan.event && limits.private_rooms == 0) {
      log_info(fmt::format("Did not restore {}, because limits.private_rooms is 0.", name));
    } else if (rooms.import_room(std::move(room), players)) {
      seats += room_seats;
      outcomes.push_back(
          rooms.ask(code, [](const HostedRoom& hosted) { return hosted.room().restored(); }));
    } else {
      log_warning(fmt::format("Could not restore {}.", name));
    }
  }
  for (const AccountId account : missing) {
    rooms.edit_all([account](room::Room& room) { room.disqualify("", account); });
  }
  for (const ChatMessage& message : contents.chat) {
    if (!missing.contains(message.sender.account)) chat.add_to_history(message);
  }

  std::map<room::Restored, int> counts;
  for (std::future<room::Restored>& outcome : outcomes) {
    if (outcome.valid()) ++counts[outcome.get()];
  }
  folder.finish_loading(counts.contains(room::Restored::kDamaged));
  if (outcomes.empty()) return;
  log_info(fmt::format("Restored {} with {}. {} of the games will go on exactly.",
                       counted(outcomes.size(), "room"), counted(seats, "seat"),
                       counts[room::Restored::kExactly]));
}

}  // namespace coil::server
