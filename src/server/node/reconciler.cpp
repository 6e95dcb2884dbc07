#include "server/node/reconciler.hpp"

#include "server/cluster/messages.hpp"
#include "server/node/eviction.hpp"
#include "server/saving/room_folder.hpp"
#include "server/store/account_search.hpp"
#include "server/store/api_tokens.hpp"
#include "server/store/audit.hpp"
#include "server/store/edits.hpp"
#include "server/store/logins.hpp"

namespace coil::server {
namespace {

// Someone whom a change affects may still be joining for this long after it.
constexpr auto kReviewAfterChange = std::chrono::seconds(5);
// In a cluster, a message such as a logout may have been lost.
constexpr auto kClusterReviewInterval = std::chrono::seconds(9);

}  // namespace

Reconciler::Reconciler(std::unique_ptr<Sql> sql, LiveConfig& config, Cluster& cluster,
                       Presence& presence, Rooms& rooms, HealthMonitor& health)
    : own_sql_(std::move(sql)),
      config_(config),
      cluster_(cluster),
      presence_(presence),
      rooms_(rooms),
      thread_("coil-reconcile", std::chrono::seconds(2),
              [this, &health] { health.probe_database([this] { run(*own_sql_); }); }) {
  cluster.on<DatabaseChanged>([this](DatabaseChanged /*message*/) { schedule(); });
  run(*own_sql_);
}

void Reconciler::schedule() {
  changed_at_ = Clock::now();
  thread_.wake();
}

void Reconciler::schedule_everywhere() {
  schedule();
  cluster_.tell_others(DatabaseChanged{});
}

void Reconciler::run_everywhere(Sql& sql) {
  cluster_.tell_others(DatabaseChanged{});
  run(sql);
}

void Reconciler::run(Sql& sql) {
  const std::lock_guard lock(mutex_);
  apply_settings(sql);
  if (!take_review_turn(sql) && has_reviewed_) return;
  // A restored room may have been saved before a ban.
  const UnixTime ban_age = kDaySeconds / 24 + (has_reviewed_ ? 0 : RoomFolder::kMaxAgeSeconds);
  for (const Sanction& ban : bans_since(sql, unix_now() - ban_age)) {
    evict_banned(presence_, rooms_, ban);
  }
  if (!config_.now()->in_force.settings.access.guests) evict_guests();
  review_participants(sql);
  has_reviewed_ = true;
}

void Reconciler::apply_settings(Sql& sql) {
  const auto before = config_.now();
  if (!config_.adopt(stored_edits(sql))) return;
  const auto after = config_.now();
  const Settings& was = before->in_force.settings;
  const Settings& is = after->in_force.settings;
  set_log_level(is.log_level);
  rooms_.apply_settings(is);
  // A page whose stream ends asks again what it may do.
  if (is.chat.mode != was.chat.mode || is.access != was.access) {
    presence_.end_streams([](const Person&) { return true; });
  }
}

// Returns whether the people here must be reviewed now. Every change by an admin or from the shell
// adds an entry to the audit log.
bool Reconciler::take_review_turn(Sql& sql) {
  const std::int64_t latest = last_audit_number(sql);
  const Clock::time_point now = Clock::now();
  if (std::exchange(last_audit_number_, latest) != latest) changed_at_ = now;
  const bool changed = now - changed_at_.load() <= kReviewAfterChange;
  const bool due = !cluster_.node().empty() && now - reviewed_at_ > kClusterReviewInterval;
  if (!changed && !due && cluster_.is_connected()) return false;
  reviewed_at_ = now;
  return true;
}

// Their streams stay open, for the announcements that the menu shows.
void Reconciler::evict_guests() {
  const auto is_guest = [](const Person& person) { return person.account == 0; };
  for (const Participant& guest : presence_.participants(is_guest)) {
    if (guest.ghost) continue;
    rooms_.edit_seat(guest, &room::Room::dismiss, engine::CloseReason::kAccountsOnly,
                     std::optional<protocol::Dismissal>());
  }
}

void Reconciler::review_participants(Sql& sql) {
  const auto participants =
      presence_.participants([](const Person& one) { return one.account != 0; });
  std::vector<AccountId> ids(participants.size());
  std::ranges::transform(participants, ids.begin(),
                         [](const Participant& one) { return one.person.account; });
  std::set<std::string> logins = token_hashes_of(sql, ids);
  // A script's stream has its API token in place of a login.
  for (const ApiToken& token : api_tokens_of(sql, ids)) {
    logins.insert(token.secret_hash);
  }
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
      evict(
          presence_, rooms_, [&](const Person& other) { return other.account == person.account; },
          engine::CloseReason::kDeleted);
    }
  }
}

void Reconciler::review_participant(const Participant& participant, const Account* account) {
  const Person& person = participant.person;
  const auto same_login = [&](const Person& other) { return other.login == person.login; };
  if (account == nullptr)
    return evict(presence_, rooms_, same_login, engine::CloseReason::kLoggedOut);
  if (account->suspended(unix_now())) {
    // A tab of this browser may have taken its seat as a guest, before the login.
    return evict(
        presence_, rooms_,
        [&](const Person& other) {
          return same_login(other) || (other.account == 0 && other.browser == person.browser);
        },
        engine::CloseReason::kBanned,
        protocol::Dismissal{account->suspension_reason,
                            displayed_end_time(account->suspended_until)});
  }
  if (person.admin && !account->admin) {
    presence_.end_streams([&](const Person& other) { return same_login(other) && other.admin; });
    rooms_.edit_seat(participant, &room::Room::demote);
  }
  if (participant.badge.name != account->name) {
    rooms_.edit_seat(participant, &room::Room::rename, account->name);
    // A page whose stream ends asks for its account again, and so learns the name.
    presence_.end_streams(same_login);
  }
  presence_.refresh(participant, account->name, account->admin);
}

}  // namespace coil::server
