#include "server/api/join_code_gate.hpp"

#include "server/base/secrets.hpp"
#include "server/base/text.hpp"
#include "server/http/cookies.hpp"
#include "server/words/likeness.hpp"

namespace coil::server {

bool JoinCodeGate::admits(const Call& call) const {
  const std::string& code = call.settings.access.join_code.text;
  return code.empty() || call.token ||
         matches_secret(kPassCookie.token_in(call.request), pass_for(code));
}

Step JoinCodeGate::guard(Step step) const {
  return [this, step = std::move(step)](Call& call) {
    if (admits(call)) return step(call);
    throw Refusal(403, "join_code_needed", "This server needs its join code first.");
  };
}

Step JoinCodeGate::guard_unless_seated(const Step& step) const {
  return [this, step, guarded = guard(step)](Call& call) {
    return presence_.is_seated(call.person()) ? step(call) : guarded(call);
  };
}

void JoinCodeGate::submit(Call& call) const {
  if (!limits_.allows_code(SharedLimits::Code::kJoin, call.caller.address)) {
    refuse_over_limit(call, "limits.wrong_codes_per_minute");
  }
  const std::string pass = pass_for(call.body().text("code"));
  if (!matches_secret(pass, pass_for(call.settings.access.join_code.text))) {
    limits_.count_wrong_code(SharedLimits::Code::kJoin, call.caller.address);
    throw Refusal(403, "wrong_join_code", "That is not this server's join code.");
  }
  call.cookies.push_back(kPassCookie.header(pass, 365 * kDaySeconds, call.request, call.caller,
                                            call.settings.public_url));
}

// The server's secret is in it, so a code can be guessed only through the rate-limited route.
std::string JoinCodeGate::pass_for(std::string_view code) const {
  return digest(server_secret_ + folded(trimmed(code)));
}

}  // namespace coil::server
