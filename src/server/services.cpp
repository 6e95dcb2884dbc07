#include "server/services.hpp"

#include <limits>

#include "server/api/whereabouts.hpp"
#include "server/cluster/handlers.hpp"
#include "server/cluster/messages.hpp"
#include "server/secrets.hpp"
#include "server/start_error.hpp"
#include "server/store/audit.hpp"
#include "server/store/backups.hpp"
#include "server/store/data_folder.hpp"
#include "server/store/edits.hpp"
#include "server/store/logins.hpp"
#include "server/store/retention.hpp"
#include "server/store/user_lists.hpp"

namespace coil::server {
namespace {

using engine::CloseReason;

constexpr int kUnlimited = std::numeric_limits<int>::max();
// A page may be changing from one stream to another.
constexpr int kStreamsPerPlayer = 2;

std::unique_ptr<Database> take_database(const Settings& settings) {
  std::unique_ptr<Database> database = database_of(settings);
  if (auto* folder = dynamic_cast<DataFolder*>(database.get())) {
    folder->lock();
  } else if (settings.backup.hours > 0) {
    throw StartError("backup.hours is for a data folder. Back PostgreSQL up with its own tools.");
  }
  database->prepare();
  refresh_likenesses(*database->connect());
  return database;
}

// In a cluster, the link must work on whichever node the proxy picks.
std::string make_setup_token(Sql& sql, const Settings& settings, const std::string& secret) {
  if (has_admin_besides(sql, 0)) return {};
  return settings.cluster.nats_url.text.empty() ? random_token() : digest("setup " + secret);
}

std::function<void()> with_own_connection(const Database& database,
                                          std::function<void(Sql&)> chore) {
  return [sql = std::shared_ptr(database.connect()), chore = std::move(chore)] { chore(*sql); };
}

RoomContacts contacts_in(Services& services) {
  Cluster& cluster = services.cluster;
  return {services.presence, std::bind_front(&Recorder::add, &services.recorder),
          std::bind_front(&Offenders::add, &services.offenders),
          [&](const std::string& code) { return cluster.directory.find(code).has_value(); },
          [&](const Visit& seat) { cluster.tell_others(Born{seat.person.account, seat.token}); }};
}

}  // namespace

Services::Services(const HostConfig& host, const std::string& release)
    : database(take_database(host.without_edits())),
      config(host, stored_edits(*database->connect())),
      secret(server_secret(*database->connect())),
      setup_token(make_setup_token(*database->connect(), at_start, secret)),
      cluster(at_start,
              [this, release] {
                return NodeEntry{.release = release,
                                 .draining = rooms.stopping(),
                                 .has_space = rooms.has_space(),
                                 .rooms = rooms.list()};
              }),
      connections(at_start.limits.connections, at_start.limits.connections_per_address),
      players(kUnlimited, at_start.limits.players_per_address),
      listeners(kUnlimited, kStreamsPerPlayer * at_start.limits.players_per_address),
      attendance(presence, cluster),
      recorder(database->connect()),
      rooms(at_start, cluster.node(), metrics, contacts_in(*this)),
      chat(at_start.chat, streams, presence),
      sign_ups(at_start.limits.sign_ups_per_hour, std::chrono::hours(1)),
      wrong_room_codes(at_start.limits.wrong_codes_per_minute),
      wrong_join_codes(at_start.limits.wrong_codes_per_minute),
      login_guard(at_start.limits.failed_logins_per_minute),
      dashboard(*this),
      watching_("coil-watch", std::chrono::seconds(2),
                with_own_connection(*database, std::bind_front(&Services::watch, this))),
      tidying_("coil-tidy", std::chrono::seconds(10),
               with_own_connection(*database, std::bind_front(&Services::tidy_up, this))) {
  handle_messages(*this);
  if (at_start.backup.hours > 0) {
    backing_up_.emplace("coil-backup", std::chrono::minutes(10),
                        [this] { back_up_if_due(at_start, unix_now()); });
  }
}

void Services::send_away(const Presence::Filter& people, CloseReason reason,
                         const std::optional<protocol::Dismissal>& note) {
  presence.end_streams(people);
  for (const Visit& visit : presence.visits(people)) {
    rooms.edit_seat(visit, &protocol::Room::dismiss, reason, note);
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
  cluster.tell_others(Changed{});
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
  review_visits(sql);
}

void Services::review_visits(Sql& sql) {
  const auto visits = presence.visits([](const Person& one) { return one.account != 0; });
  std::vector<AccountId> ids(visits.size());
  std::ranges::transform(visits, ids.begin(), [](const Visit& one) { return one.person.account; });
  const std::set<std::string> logins = token_hashes_of(sql, ids);
  std::map<AccountId, Account> accounts;
  for (const Account& account : find_accounts(sql, ids)) {
    accounts[account.id] = account;
  }
  for (const Visit& visit : visits) {
    const Person& person = visit.person;
    const bool lasts = logins.contains(person.login) && accounts.contains(person.account);
    review_visit(visit, lasts ? &accounts[person.account] : nullptr);
  }
}

void Services::review_visit(const Visit& visit, const Account* account) {
  const Person& person = visit.person;
  const auto same_login = [&](const Person& other) { return other.login == person.login; };
  if (account == nullptr) return send_away(same_login, CloseReason::kLoggedOut);
  if (account->suspended(unix_now())) {
    return send_away(
        same_login, CloseReason::kBanned,
        protocol::Dismissal{account->suspension_reason, shown_end(account->suspended_until)});
  }
  if (person.admin && !account->admin) {
    presence.end_streams([&](const Person& other) { return same_login(other) && other.admin; });
    rooms.edit_seat(visit, &protocol::Room::demote);
  }
  if (visit.badge.name != account->name) {
    rooms.edit_seat(visit, &protocol::Room::rename, account->name);
  }
  presence.refresh(visit, account->name, account->admin);
}

void Services::watch(Sql& sql) {
  Health health{.waiting_results = static_cast<int>(recorder.waiting()),
                .nats_connected = !cluster.node().empty() && cluster.sees_all() ? 1 : 0,
                .cluster_nodes = 1 + static_cast<int>(cluster.directory.names().size())};
  try {
    catch_up(sql);
  } catch (const StoreError&) {
    metrics.set_health(health);
    throw;
  }
  health.database_up = 1;
  metrics.set_health(health);
}

void Services::tidy_up(Sql& sql) {
  if (cluster.sees_all()) {
    chat.forget_rooms([this](const std::string& code) { return !find_room(*this, code); });
  }
  const Keep keep = config.now()->in_force.settings.keep;
  const Clock::time_point end = Clock::now() + std::chrono::seconds(1);
  while (drop_some_old(sql, keep, unix_now()) && Clock::now() < end) {
    // SQLite keeps no queue of writers, so those that are waiting need a gap.
    std::this_thread::sleep_for(std::chrono::milliseconds(100));
  }
}

}  // namespace coil::server
