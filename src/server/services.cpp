#include "server/services.hpp"

#include <limits>

#include "server/secrets.hpp"
#include "server/store/audit.hpp"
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

DataFolder take_folder(const std::string& path) {
  DataFolder folder(path);
  folder.lock();
  folder.prepare();
  refresh_likenesses(*folder.connect());
  return folder;
}

std::function<void()> with_own_connection(const DataFolder& folder,
                                          std::function<void(Sql&)> chore) {
  return [sql = std::shared_ptr(folder.connect()), chore = std::move(chore)] { chore(*sql); };
}

}  // namespace

Services::Services(const HostConfig& host)
    : folder(take_folder(host.without_edits().data)),
      config(host, stored_edits(*folder.connect())),
      secret(server_secret(*folder.connect())),
      setup_token(has_admin_besides(*folder.connect(), 0) ? "" : random_token()),
      connections(at_start.limits.connections, at_start.limits.connections_per_address),
      players(kUnlimited, at_start.limits.players_per_address),
      listeners(kUnlimited, kStreamsPerPlayer * at_start.limits.players_per_address),
      recorder(folder.connect()),
      rooms(at_start, metrics,
            {presence, std::bind_front(&Recorder::add, &recorder),
             std::bind_front(&Offenders::add, &offenders)}),
      chat(at_start.chat, streams, presence),
      login_guard(at_start.limits.failed_logins_per_minute),
      dashboard(*this),
      watching_("coil-watch", std::chrono::seconds(2),
                with_own_connection(folder, std::bind_front(&Services::catch_up, this))),
      tidying_("coil-tidy", std::chrono::seconds(10),
               with_own_connection(folder, std::bind_front(&Services::tidy_up, this))) {}

void Services::send_away(const Presence::Filter& people, CloseReason reason,
                         const std::optional<protocol::Dismissal>& note) {
  presence.end_streams(people);
  for (const Visit& visit : presence.visits(people)) {
    rooms.edit(visit.room, [token = visit.token, reason, note](protocol::Room& room) {
      room.dismiss(token, reason, note);
    });
  }
}

void Services::catch_up(Sql& sql) {
  const std::lock_guard lock(catching_up_);
  const auto before = config.now();
  if (config.adopt(stored_edits(sql))) {
    const auto after = config.now();
    const Settings& was = before->in_force.settings;
    const Settings& now = after->in_force.settings;
    set_log_level(now.log_level);
    rooms.adopt(now);
    // A page whose stream ends asks again what it may do.
    if (now.chat.mode != was.chat.mode || now.access != was.access) {
      presence.end_streams([](const Person&) { return true; });
    }
  }
  // Every such change is in the audit log. For a while after one, someone may still be arriving.
  const std::int64_t latest = last_audit_number(sql);
  if (std::exchange(audited_, latest) != latest) audited_at_ = Clock::now();
  if (Clock::now() - audited_at_ > std::chrono::seconds(5)) return;
  for (const Visit& visit : presence.visits([](const Person& one) { return one.account != 0; })) {
    review_visit(sql, visit);
  }
}

void Services::review_visit(Sql& sql, const Visit& visit) {
  const Person& person = visit.person;
  const auto same_login = [&](const Person& other) { return other.login == person.login; };
  const std::optional<Account> account = find_account(sql, person.account);
  if (!account || !find_login(sql, person.login)) {
    return send_away(same_login, CloseReason::kLoggedOut);
  }
  if (account->suspended(unix_now())) {
    return send_away(
        same_login, CloseReason::kBanned,
        protocol::Dismissal{account->suspension_reason, shown_end(account->suspended_until)});
  }
  if (person.admin && !account->admin) {
    presence.end_streams([&](const Person& other) { return same_login(other) && other.admin; });
    rooms.edit(visit.room, [token = visit.token](protocol::Room& room) { room.demote(token); });
  }
  if (visit.badge.name != account->name) {
    rooms.edit(visit.room, [token = visit.token, name = account->name](protocol::Room& room) {
      room.rename(token, name);
    });
  }
  presence.refresh(visit, account->name, account->admin);
}

void Services::tidy_up(Sql& sql) {
  chat.forget_rooms([this](const std::string& code) { return !rooms.find(code); });
  const Keep keep = config.now()->in_force.settings.keep;
  const Clock::time_point end = Clock::now() + std::chrono::seconds(1);
  while (drop_some_old(sql, keep, unix_now()) && Clock::now() < end) {
    // SQLite keeps no queue of writers, so those that are waiting need a gap.
    std::this_thread::sleep_for(std::chrono::milliseconds(100));
  }
}

}  // namespace coil::server
