#include "server/api/access_checks.hpp"

#include <algorithm>

#include "server/base/text.hpp"
#include "server/words/generated_names.hpp"
#include "server/words/likeness.hpp"

namespace coil::server {
namespace {

Refusal with_sanction(Refusal refusal, const std::string& reason, UnixTime until) {
  refusal.sanction = {reason, displayed_end_time(until)};
  return refusal;
}

}  // namespace

void check_not_banned(const Call& call) {
  if (call.suspended) throw suspension_of(*call.suspended);
  if (const auto ban = active_sanction(*call.sql, call.person(), Sanction::Kind::kBan)) {
    throw with_sanction({403, "banned", "You are banned."}, ban->reason, ban->until);
  }
}

void check_not_muted(const Call& call) {
  if (const auto mute = active_sanction(*call.sql, call.person(), Sanction::Kind::kMute)) {
    throw with_sanction({403, "muted", "An admin has muted you."}, mute->reason, mute->until);
  }
}

void check_may_play(const Call& call) {
  check_not_banned(call);
  if (!call.account && !call.settings.access.guests) {
    throw Refusal(403, "accounts_only", "This server is only for players with an account.");
  }
}

bool may_chat(const Call& call) {
  const ChatMode mode = call.settings.chat.mode;
  if (call.account) return mode != ChatMode::kOff;
  return mode == ChatMode::kEveryone && call.settings.access.guests;
}

bool may_host_events(const Call& call) {
  const EventSettings& events = call.settings.events;
  if (events.rooms == 0) return false;
  if (!call.account) return events.hosts == EventHosts::kEveryone;
  const auto is_caller = [&](std::string_view name) {
    return folded(name) == folded(call.account->name);
  };
  return call.account->admin || events.hosts != EventHosts::kAdmins ||
         std::ranges::any_of(split(events.host_names.text, ",\n"), is_caller);
}

void check_words(const Call& call, std::string_view text) {
  if (call.config->blocked_words.found_in(text)) {
    throw Refusal(400, "blocked_word", "That holds a word which this server does not allow.");
  }
}

Refusal suspension_of(const Account& account) {
  return with_sanction({403, "suspended", "This account is suspended."}, account.suspension_reason,
                       account.suspended_until);
}

std::string free_generated_name(Sql& sql) {
  constexpr int kTries = 200;
  for (int tries = 0; tries < kTries; ++tries) {
    if (std::string name = generate_name(); find_lookalike(sql, name) == 0) return name;
  }
  throw Refusal(503, "server_full", "Nearly every generated name is taken.");
}

}  // namespace coil::server
