#include "server/api/access_checks.hpp"

#include "server/api/routes.hpp"
#include "server/base/secrets.hpp"
#include "server/base/text.hpp"
#include "server/cluster/messages.hpp"
#include "server/http/cookies.hpp"
#include "server/node/services.hpp"
#include "server/words/generated_names.hpp"
#include "server/words/likeness.hpp"

namespace coil::server {
namespace {

// With the server's secret in it, a code can be tried only by asking, which is limited.
std::string pass_for(const Call& call, std::string_view code) {
  return digest(call.services.secret + folded(trimmed(code)));
}

Refusal with_grounds(Refusal refusal, const std::string& reason, UnixTime until) {
  refusal.grounds = {reason, shown_end(until)};
  return refusal;
}

Reply give_join_code(Call& call) {
  if (!call.services.wrong_join_codes.would_allow(call.caller.address, Clock::now())) {
    refuse_over_limit(call, "limits.wrong_codes_per_minute");
  }
  const std::string pass = pass_for(call, call.body().text("code"));
  if (!matches_secret(pass, pass_for(call, call.settings.access.join_code.text))) {
    count_wrong_code(call, true);
    throw Refusal(403, "wrong_join_code", "That is not this server's join code.");
  }
  call.cookies.push_back(kPassCookie.header(pass, 365 * kDaySeconds, call.request, call.caller,
                                            call.settings.public_url));
  return done();
}

Reply offer_name(Call& call) {
  return json_response(200, {{"name", free_generated_name(*call.sql)}});
}

}  // namespace

bool is_admitted(const Call& call) {
  const std::string& code = call.settings.access.join_code.text;
  return code.empty() || matches_secret(kPassCookie.token_in(call.request), pass_for(call, code));
}

Step admitted(Step step) {
  return [step = std::move(step)](Call& call) {
    if (is_admitted(call)) return step(call);
    throw Refusal(403, "join_code_needed", "This server needs its join code first.");
  };
}

Step admitted_or_seated(const Step& step) {
  return [step, guarded = admitted(step)](Call& call) {
    return call.services.presence.is_seated(call.person()) ? step(call) : guarded(call);
  };
}

void count_wrong_code(const Call& call, bool join_code) {
  Services& services = call.services;
  (join_code ? services.wrong_join_codes : services.wrong_room_codes)
      .allow(call.caller.address, Clock::now());
  services.cluster.tell_others(WrongCodeTried{call.caller.address, join_code});
}

void check_not_banned(const Call& call) {
  if (call.suspended) throw suspension_of(*call.suspended);
  if (const auto ban = sanction_on(*call.sql, call.person(), Sanction::Kind::kBan)) {
    throw with_grounds({403, "banned", "You are banned."}, ban->reason, ban->until);
  }
}

void check_not_muted(const Call& call) {
  if (const auto mute = sanction_on(*call.sql, call.person(), Sanction::Kind::kMute)) {
    throw with_grounds({403, "muted", "An admin has muted you."}, mute->reason, mute->until);
  }
}

void check_may_play(const Call& call) {
  check_not_banned(call);
  if (!call.account && !call.settings.access.guests) {
    throw Refusal(403, "accounts_only", "This server is only for players with an account.");
  }
}

void check_words(const Call& call, std::string_view text) {
  if (call.config->blocked_words.found_in(text)) {
    throw Refusal(400, "blocked_word", "That holds a word which this server does not allow.");
  }
}

Refusal suspension_of(const Account& account) {
  return with_grounds({403, "suspended", "This account is suspended."}, account.suspension_reason,
                      account.suspended_until);
}

std::string free_generated_name(Sql& sql) {
  constexpr int kTries = 200;
  for (int tries = 0; tries < kTries; ++tries) {
    if (std::string name = generate_name(); lookalike_of(sql, name) == 0) return name;
  }
  throw Refusal(503, "server_full", "Nearly every generated name is taken.");
}

RouteList access_routes() {
  return {
      {"POST", "/api/join-code", Access::kOpen, give_join_code},
      {"GET", "/api/name", Access::kAnyone, offer_name},
  };
}

}  // namespace coil::server
