#include "server/api/call.hpp"

#include <boost/url/parse.hpp>
#include <fmt/core.h>

#include "server/base/log.hpp"
#include "server/http/cookies.hpp"

namespace coil::server {

Fields Call::query() const {
  const auto url = boost::urls::parse_origin_form(request.target);
  if (!url) throw bad_request("The query must be percent-encoded.");
  boost::json::object parameters;
  for (const auto& parameter : url->params()) {
    parameters[parameter.key] = parameter.value;
  }
  return Fields(std::move(parameters));
}

Person Call::person() const {
  if (!account) return {.browser = browser, .address = caller.address};
  const std::string& credential = token ? token->secret_hash : login->token_hash;
  return {browser, account->id, caller.address, credential, account->admin};
}

bool Call::is_admin_for(Scope scope) const {
  return account && account->admin && (!token || token->scopes.contains(scope));
}

void Call::set_browser_cookie() {
  if (new_browser_token.empty()) return;
  cookies.push_back(kBrowserCookie.header(std::exchange(new_browser_token, {}), 365 * kDaySeconds,
                                          request, caller, settings.public_url));
}

void Call::set_login_cookie(std::string_view value) {
  const UnixTime seconds = value.empty() ? 0 : settings.keep.login_days * kDaySeconds;
  // The login cookie comes first, for simple clients that keep only one cookie.
  cookies.insert(cookies.begin(),
                 kLoginCookie.header(value, seconds, request, caller, settings.public_url));
}

void Call::answer(Response response) const {
  for (const std::string& cookie : cookies) {
    response.headers.emplace_back("Set-Cookie", cookie);
  }
  respond(std::move(response));
}

void enforce_limit(RateLimit& limit, const Call& call, std::string_view setting) {
  if (!limit.allow(call.caller.address, Clock::now())) refuse_over_limit(call, setting);
}

void warn_of_limit(const Call& call, std::string_view setting) {
  static RareWarning warning;
  warning.log(fmt::format("{} has reached {}. If it is a proxy, add it to trusted_proxies.",
                          call.caller.address.text(), setting));
}

void refuse_over_limit(const Call& call, std::string_view setting) {
  warn_of_limit(call, setting);
  throw Refusal(429, "too_many_requests", "Too many players or requests from your address.");
}

Step limited_for_account(int per_minute, Step step) {
  return [limit = std::make_shared<RateLimit>(per_minute), step = std::move(step)](Call& call) {
    if (limit->allow(call.person().id(), Clock::now())) return step(call);
    throw Refusal(429, "too_many_requests", "This account has asked for that too often.");
  };
}

Response empty_response() {
  return json_response(200, {});
}

}  // namespace coil::server
