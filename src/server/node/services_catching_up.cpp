// Bringing a node's settings, and the people on it, into line with the database.
#include "server/cluster/messages.hpp"
#include "server/node/services.hpp"
#include "server/store/audit.hpp"
#include "server/store/edits.hpp"
#include "server/store/logins.hpp"
#include "server/store/user_lists.hpp"

namespace coil::server {

using engine::CloseReason;

void Services::send_away(const Presence::Filter& people, CloseReason reason,
                         const std::optional<protocol::Dismissal>& note) {
  presence.end_streams(people);
  for (const Participant& participant : presence.participants(people)) {
    rooms.edit_seat(participant, &room::Room::dismiss, reason, note);
  }
}

void Services::enforce_ban(const Sanction& ban) {
  send_away(std::bind_front(&Sanction::hits, ban), CloseReason::kBanned,
            protocol::Dismissal{ban.reason, shown_end(ban.until)});
}

void Services::catch_up_soon() {
  stirred_at_ = Clock::now();
  watching_.wake();
}

void Services::catch_up_everywhere(Sql& sql) {
  cluster.tell_others(DatabaseChanged{});
  catch_up(sql);
}

void Services::catch_up(Sql& sql) {
  const std::lock_guard lock(catching_up_);
  const auto before = config.now();
  if (config.adopt(stored_edits(sql))) {
    const auto after = config.now();
    const Settings& was = before->in_force.settings;
    const Settings& is = after->in_force.settings;
    set_log_level(is.log_level);
    rooms.adopt(is);
    // A page whose stream ends asks again what it may do.
    if (is.chat.mode != was.chat.mode || is.access != was.access) {
      presence.end_streams([](const Person&) { return true; });
    }
  }
  // Every such change is in the audit log. For a while after one, someone may still be arriving.
  const std::int64_t latest = last_audit_number(sql);
  const Clock::time_point now = Clock::now();
  if (std::exchange(audited_, latest) != latest) stirred_at_ = now;
  // Word from another node, as of a log-out, may have been lost.
  const bool due = !cluster.node().empty() && now - reviewed_at_ > std::chrono::seconds(9);
  if (now - stirred_at_.load() > std::chrono::seconds(5) && !due && cluster.sees_all()) return;
  reviewed_at_ = now;
  for (const Sanction& ban : bans_since(sql, unix_now() - kDaySeconds / 24)) {
    enforce_ban(ban);
  }
  if (!config.now()->in_force.settings.access.guests) {
    // Their streams stay, for the announcements that the menu shows.
    for (const Participant& participant :
         presence.participants([](const Person& one) { return one.account == 0; })) {
      rooms.edit_seat(participant, &room::Room::dismiss, CloseReason::kAccountsOnly,
                      std::optional<protocol::Dismissal>());
    }
  }
  review_participants(sql);
}

void Services::review_participants(Sql& sql) {
  const auto participants =
      presence.participants([](const Person& one) { return one.account != 0; });
  std::vector<AccountId> ids(participants.size());
  std::ranges::transform(participants, ids.begin(),
                         [](const Participant& one) { return one.person.account; });
  const std::set<std::string> logins = token_hashes_of(sql, ids);
  std::map<AccountId, Account> accounts;
  for (const Account& account : find_accounts(sql, ids)) {
    accounts[account.id] = account;
  }
  for (const Participant& participant : participants) {
    const Person& person = participant.person;
    if (accounts.contains(person.account)) {
      review_participant(participant,
                         logins.contains(person.login) ? &accounts[person.account] : nullptr);
    } else {
      send_away([&](const Person& other) { return other.account == person.account; },
                CloseReason::kDeleted);
    }
  }
}

void Services::review_participant(const Participant& participant, const Account* account) {
  const Person& person = participant.person;
  const auto same_login = [&](const Person& other) { return other.login == person.login; };
  if (account == nullptr) return send_away(same_login, CloseReason::kLoggedOut);
  if (account->suspended(unix_now())) {
    // A tab of this browser may have taken its seat as a guest, before the login.
    return send_away(
        [&](const Person& other) {
          return same_login(other) || (other.account == 0 && other.browser == person.browser);
        },
        CloseReason::kBanned,
        protocol::Dismissal{account->suspension_reason, shown_end(account->suspended_until)});
  }
  if (person.admin && !account->admin) {
    presence.end_streams([&](const Person& other) { return same_login(other) && other.admin; });
    rooms.edit_seat(participant, &room::Room::demote);
  }
  if (participant.badge.name != account->name) {
    rooms.edit_seat(participant, &room::Room::rename, account->name);
    // A page whose stream ends asks for its account again, and so learns the name.
    presence.end_streams(same_login);
  }
  presence.refresh(participant, account->name, account->admin);
}

}  // namespace coil::server
