#include "server/node/message_handlers.hpp"

#include <set>

#include "server/api/admin/admin_requests.hpp"
#include "server/api/event_streams.hpp"
#include "server/cluster/messages.hpp"
#include "server/node/services.hpp"

namespace coil::server {
namespace {

std::vector<std::string> ids_hit_by(Services& services, const Sanction& sanction) {
  std::set<std::string> ids;
  for (const Participant& participant :
       services.presence.participants(std::bind_front(&Sanction::hits, sanction))) {
    ids.insert(participant.person.id());
  }
  return {ids.begin(), ids.end()};
}

void notify(Services& services, std::string_view whom, const boost::json::object& notice) {
  services.streams.publish(notices_for(whom), Streams::event(json_text(notice)));
}

void disqualify(Services& services, const std::string& browser, AccountId account) {
  services.rooms.edit_all([=](room::Room& room) { room.disqualify(browser, account); });
}

void handle_moderation(Services& services) {
  Cluster& cluster = services.cluster;
  cluster.on<DatabaseChanged>([&](DatabaseChanged /*news*/) { services.catch_up_soon(); });
  cluster.on<LoggedOut>([&](const LoggedOut& news) {
    services.send_away(
        [&](const Person& person) {
          return person.account == news.account &&
                 (news.browser.empty() || person.browser == news.browser);
        },
        engine::CloseReason::kLoggedOut);
  });
  cluster.on<LoginReplaced>([&](const LoginReplaced& news) {
    if (news.account == news.was.account) services.presence.replace_login(news.was, news.login);
    // That sends away whoever else depends on a login that has ended.
    services.catch_up_soon();
  });
  cluster.on<Sanctioned>([&](const Sanctioned& news) {
    const Sanction& sanction = news.sanction;
    if (sanction.kind == Sanction::Kind::kBan) {
      if (sanction.target.starts_with('g')) disqualify(services, sanction.target.substr(1), 0);
      return services.enforce_ban(sanction);
    }
    for (const std::string& id : ids_hit_by(services, sanction)) {
      notify(services, id,
             {{"type", "muted"}, {"reason", sanction.reason}, {"until", end_json(sanction.until)}});
    }
  });
  cluster.on<KickedOut>([&](const KickedOut& news) {
    for (const Participant& seat : services.presence.seats_of(news.person)) {
      services.rooms.edit_seat(seat, &room::Room::dismiss, engine::CloseReason::kRemoved,
                               protocol::Dismissal{news.reason});
    }
  });
  cluster.on<Disqualified>([&](Disqualified news) { disqualify(services, "", news.account); });
  cluster.on<RecordsErased>([&](const RecordsErased& news) {
    for (const Participant& participant : services.presence.participants_of(news.account)) {
      services.rooms.edit_seat(participant, &room::Room::strike_record);
    }
  });
  cluster.on<SignedUp>(
      [&](const SignedUp& news) { services.sign_ups.allow(news.address, Clock::now()); });
  cluster.on<LoginFailed>([&](const LoginFailed& news) {
    services.login_guard.count_failure(news.attempt, Clock::now());
  });
  cluster.on<WrongCodeTried>([&](const WrongCodeTried& news) {
    (news.join_code ? services.wrong_join_codes : services.wrong_room_codes)
        .allow(news.address, Clock::now());
  });
  cluster.on<SanctionedPeopleQuery>([&](const SanctionedPeopleQuery& asked) {
    return ids_hit_by(services, {.target = asked.target});
  });
  cluster.on<OffendersQuery>([&](OffendersQuery /*asked*/) { return services.offenders.list(); });
}

void handle_talk(Services& services) {
  Cluster& cluster = services.cluster;
  cluster.on<ChatPosted>([&](const ChatPosted& said) { services.chat.overhear(said.message); });
  cluster.on<ChatDeleted>([&](const ChatDeleted& news) {
    services.chat.remove([&](const ChatMessage& message) {
      return message.id == news.id || (news.account != 0 && message.sender.account == news.account);
    });
  });
  cluster.on<Announced>([&](const Announced& news) {
    notify(services, news.room, {{"type", "announcement"}, {"text", news.text}});
  });
  cluster.on<AccountEdited>([&](const AccountEdited& news) {
    notify(services, Person{.account = news.account}.id(), {{"type", "account"}});
  });
  cluster.on<ChatHistoryQuery>([&](ChatHistoryQuery /*asked*/) {
    return services.chat.history([](const ChatMessage& message) { return message.room.empty(); });
  });
}

void handle_rooms(Services& services) {
  Cluster& cluster = services.cluster;
  cluster.on<SnakeSpawned>([&](const SnakeSpawned& news) {
    for (const Participant& participant : services.presence.participants_of(news.account)) {
      if (participant.token != news.token) services.rooms.supersede(participant);
    }
  });
  cluster.on<PresenceQuery>([&](PresenceQuery /*asked*/) { return services.presence.accounts(); });
  cluster.on<DashboardQuery>(
      [&](const DashboardQuery& asked) { return services.dashboard.report(asked.room); });
  cluster.on<UnsavedResults>([&](const UnsavedResults& news) {
    for (const Game& game : news.games) {
      services.result_writer.add_game(game);
    }
    return true;
  });
  cluster.on<CancelAdoption>(
      [&](const CancelAdoption& news) { services.rooms.give_up(news.room, true); });
  cluster.on<AdoptRoom>([&](AdoptRoom asked) -> AdoptRoom::Answer {
    if (!services.rooms.adopt_room(std::move(asked.room), services.players)) return std::nullopt;
    // Someone may have been banned or logged out on the way.
    services.catch_up_soon();
    return cluster.own_entry();
  });
}

}  // namespace

void handle_messages(Services& services) {
  handle_moderation(services);
  handle_talk(services);
  handle_rooms(services);
}

}  // namespace coil::server
