#include "server/tls/acme_failure.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "server/base/text.hpp"

namespace coil::server {
namespace {

using namespace std::chrono_literals;

struct Cause {
  std::string_view sign;    // most are the error types of RFC 8555, section 6.7
  std::string_view advice;  // {} is the domain
};

constexpr std::string_view kRateLimited = "error:rateLimited";
constexpr std::string_view kAccountUnknown = "error:accountDoesNotExist";
constexpr std::string_view kNoAddress =
    "The authority found no address for {}. Give it an A or AAAA record that leads to this "
    "machine.";

// The first that matches counts.
constexpr auto kCauses = std::to_array<Cause>({
    {kRateLimited, "The authority's rate limit for {} is reached."},
    {kAccountUnknown, "The authority no longer knows the account for {}. The next try makes one."},
    {"error:dns", kNoAddress},
    {"could not resolve", kNoAddress},
    {"error:connection",
     "The authority could not connect to port 80 of {}. Open that port in the firewall and the "
     "router, and check that every address in the DNS is this machine's."},
    {"error:unauthorized",
     "Another server answered on port 80 of {}. Check that every address in the DNS is this "
     "machine's, and that port 80 leads to Coil."},
    {"error:caa", "A CAA record in the DNS forbids this authority to issue for {}."},
    {"error:rejectedIdentifier", "The authority does not issue for {}. Use a public name."},
    {"error:invalidContact", "The authority refused the email address for {}. Set tls.acme_email."},
    {"get directory at",
     "The authority for {} cannot be reached. Check tls.acme_url, and this machine's network."},
});

// What the authority sent may hold anything, as it quotes whichever server answered.
std::string error_line_of(std::string_view output) {
  constexpr std::size_t kMaxBytes = 600;
  std::string line = "nothing";
  for (const std::string_view next : split(output, "\n")) {
    // Each entry of lego's log starts with its year, and a domain's error with "[".
    if (next.starts_with("20") || next.starts_with('[')) line = next.substr(0, kMaxBytes);
  }
  std::ranges::replace_if(line, [](unsigned char byte) { return byte < ' ' || byte > '~'; }, '?');
  return line;
}

}  // namespace

// Let's Encrypt allows five failed validations an hour, and this makes five tries in the first.
Clock::duration AcmeFailure::delay_after(int failures) const {
  const Clock::duration doubled = 1min * (1 << std::min(failures, 10));
  return std::clamp<Clock::duration>(doubled, rate_limited ? 1h : 0h, 6h);
}

AcmeFailure explain_acme_failure(std::string_view output, std::string_view domain) {
  const auto shows = [&](std::string_view sign) { return output.find(sign) != std::string::npos; };
  const auto* cause = std::ranges::find_if(kCauses, shows, &Cause::sign);
  const std::string_view advice =
      cause != kCauses.end() ? cause->advice : "The order for {} failed.";
  return {fmt::format("{} lego said: {}", fmt::format(fmt::runtime(advice), domain),
                      error_line_of(output)),
          shows(kRateLimited), shows(kAccountUnknown)};
}

}  // namespace coil::server
