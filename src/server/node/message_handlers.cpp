#include "server/node/message_handlers.hpp"

#include <set>

#include "server/cluster/messages.hpp"
#include "server/cluster/room_transfer.hpp"
#include "server/node/eviction.hpp"
#include "server/node/notices.hpp"

namespace coil::server {
namespace {

std::vector<std::string> ids_hit_by(const Presence& presence, const Sanction& sanction) {
  std::set<std::string> ids;
  for (const Participant& participant :
       presence.participants(std::bind_front(&Sanction::applies_to, sanction))) {
    ids.insert(participant.person.id());
  }
  return {ids.begin(), ids.end()};
}

void disqualify(Rooms& rooms, const std::string& browser, AccountId account) {
  rooms.edit_all([=](room::Room& room) { room.disqualify(browser, account); });
}

}  // namespace

void handle_account_messages(Cluster& cluster, Presence& presence, Rooms& rooms, Streams& streams,
                             Reconciler& reconciler) {
  cluster.on<LoggedOut>([&](const LoggedOut& message) {
    const auto logged_out = [&](const Person& person) {
      return person.account == message.account &&
             (message.browser.empty() || person.browser == message.browser);
    };
    evict(presence, rooms, logged_out, engine::CloseReason::kLoggedOut);
  });
  cluster.on<LoginReplaced>([&](const LoginReplaced& message) {
    if (message.account == message.was.account) {
      presence.replace_login(message.was, message.login);
      // A room's checkpoint holds its seats' logins, and any edit makes a new checkpoint due.
      for (const Participant& seat : presence.seats_of(message.was)) {
        rooms.edit(seat.room, [](room::Room& /*room*/) {});
      }
    }
    // This evicts anyone else whose login has ended.
    reconciler.schedule();
  });
  cluster.on<AccountEdited>([&](const AccountEdited& message) {
    publish_notice(streams, Person{.account = message.account}.id(), {{"type", "account"}});
  });
  cluster.on<SnakeSpawned>([&](const SnakeSpawned& message) {
    for (const Participant& participant : presence.participants_of(message.account)) {
      if (participant.token != message.token) rooms.supersede(participant);
    }
  });
  cluster.on<PresenceQuery>([&](PresenceQuery /*query*/) { return presence.accounts(); });
}

void handle_moderation_messages(Cluster& cluster, Presence& presence, Rooms& rooms,
                                Streams& streams, const Offenders& offenders) {
  cluster.on<Sanctioned>([&](const Sanctioned& message) {
    const Sanction& sanction = message.sanction;
    if (sanction.kind == Sanction::Kind::kBan) {
      if (sanction.target.starts_with('g')) disqualify(rooms, sanction.target.substr(1), 0);
      return evict_banned(presence, rooms, sanction);
    }
    for (const std::string& id : ids_hit_by(presence, sanction)) {
      publish_notice(
          streams, id,
          {{"type", "muted"}, {"reason", sanction.reason}, {"until", expiry_json(sanction.until)}});
    }
  });
  cluster.on<KickedOut>([&](const KickedOut& message) {
    for (const Participant& seat : presence.seats_of(message.person)) {
      rooms.edit_seat(seat, &room::Room::dismiss, engine::CloseReason::kRemoved,
                      protocol::Dismissal{message.reason});
    }
  });
  cluster.on<Disqualified>([&](Disqualified message) { disqualify(rooms, "", message.account); });
  cluster.on<RecordsErased>([&](const RecordsErased& message) {
    for (const Participant& participant : presence.participants_of(message.account)) {
      rooms.edit_seat(participant, &room::Room::strike_record);
    }
  });
  cluster.on<SanctionedPeopleQuery>([&](const SanctionedPeopleQuery& query) {
    return ids_hit_by(presence, {.target = query.target});
  });
  cluster.on<OffendersQuery>([&](OffendersQuery /*query*/) { return offenders.list(); });
}

void handle_chat_messages(Cluster& cluster, Chat& chat, Streams& streams) {
  cluster.on<ChatPosted>([&](const ChatPosted& posted) { chat.add_remote(posted.message); });
  cluster.on<ChatDeleted>([&](const ChatDeleted& deleted) {
    chat.remove([&](const ChatMessage& message) {
      return message.id == deleted.id ||
             (deleted.account != 0 && message.sender.account == deleted.account);
    });
  });
  cluster.on<Announced>([&](const Announced& message) {
    publish_notice(streams, message.room, {{"type", "announcement"}, {"text", message.text}});
  });
  cluster.on<ChatHistoryQuery>([&](ChatHistoryQuery /*query*/) {
    return chat.history([](const ChatMessage& message) { return message.room.empty(); });
  });
}

void handle_migration_messages(Cluster& cluster, Rooms& rooms, Quota& players,
                               ResultWriter& result_writer, Reconciler& reconciler) {
  cluster.on<UnsavedResults>([&](const UnsavedResults& message) {
    for (const Game& game : message.games) {
      result_writer.add_game(game);
    }
    return true;
  });
  const auto adopt = [&](ExportedRoom room) {
    if (!rooms.import_room(std::move(room), players)) return false;
    // Someone may have been banned or logged out during the move.
    reconciler.schedule();
    return true;
  };
  receive_rooms(cluster, adopt, [&](const std::string& code) { rooms.release(code, true); });
}

}  // namespace coil::server
