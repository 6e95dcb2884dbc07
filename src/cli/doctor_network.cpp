// The doctor's checks of how players connect: the certificate, the file limit and the address.
#include <boost/url/parse.hpp>
#include <fmt/core.h>

#include "cli/doctor_checks.hpp"
#include "http_client/probe.hpp"
#include "net/open_files.hpp"
#include "server/api/probe_key.hpp"
#include "server/base/start_error.hpp"
#include "server/tls/certificate_keeper.hpp"

namespace coil::cli {
namespace {

using namespace coil::server;
using enum Finding::Level;

std::string own_url(const Settings& settings, bool tls) {
  const net::Address loopback = *net::Address::parse("127.0.0.1");
  return (settings.host.is_any() ? loopback : settings.host).url(settings.port, tls);
}

Finding check_expiry(const Certificate& certificate, bool automatic) {
  const std::string expiry = utc_text(certificate.expires());
  const std::string_view advice = automatic ? "A running server renews it." : "Replace it.";
  if (certificate.valid_from() > unix_now()) {
    return {kProblem, "It is not valid yet. Check this machine's clock."};
  }
  if (certificate.expires() <= unix_now()) {
    return {kProblem, fmt::format("It expired at {}. {}", expiry, advice)};
  }
  if (certificate.renewal_time() <= unix_now()) {
    return {kWarning, fmt::format("It expires soon, at {}. {}", expiry, advice)};
  }
  return {kOk, fmt::format("It is valid until {}.", expiry)};
}

bool says(const http_client::ProbeResult& result, std::string_view text) {
  return result.received.find(text) != std::string::npos;
}

// Why neither kind of stream got through to this server.
std::string explain_miss(const http_client::ProbeResult& result, const Settings& settings) {
  if (result.untrusted) {
    return fmt::format(
        "{}. Browsers need the whole chain, for this name, from an authority that "
        "they know. For an authority of your own, set SSL_CERT_FILE.",
        result.error);
  }
  if (result.status == 308 && settings.serves_tls()) {
    return "it redirects. The server has a certificate, so a proxy must connect to it with "
           "https://.";
  }
  if (result.status == 0) {
    const bool runs =
        http_client::probe_stream({own_url(settings, false), "livez", "", true}).status != 0;
    if (!runs) return fmt::format("nothing answers on port {}. Start the server.", settings.port);
    return fmt::format(
        "{}. The server is running, so check the DNS, the firewall and any proxy. Some routers let "
        "nobody inside use the public address: try it from a phone.",
        result.error);
  }
  if (result.status / 100 == 3) return "it redirects. Set public_url to where it leads.";
  if (result.status / 100 == 5) {
    return fmt::format("it answers {}. A proxy must lead to {}", result.status,
                       own_url(settings, settings.serves_tls()));
  }
  return fmt::format(
      "another server answers, with status {}. Check the DNS, the proxy and the "
      "path in public_url.",
      result.status);
}

}  // namespace

Findings check_certificate(const Settings& settings) {
  if (!settings.serves_tls()) {
    if (settings.public_url.uses_tls()) return {{kOk, "The proxy has it."}};
    if (settings.public_url.origin.empty())
      return {{kOk, "None is set. A public site needs --domain."}};
    return {{kWarning, "public_url is plain HTTP, so passwords travel unencrypted. Use --domain."}};
  }
  Findings findings;
  const bool automatic = settings.orders_certificate();
  if (automatic) AcmeClient::check_installed();
  if (const auto failure = automatic ? AcmeClient(settings).last_failure() : std::nullopt) {
    findings.push_back({kProblem, "The last order failed. " + *failure});
  }
  const CertificateFiles files = certificate_files(settings);
  if (automatic && !std::filesystem::exists(files.chain)) {
    return findings.empty()
               ? Findings{{kProblem, "There is none yet. A running server orders one."}}
               : findings;
  }
  const Certificate certificate(files);
  findings.push_back(check_expiry(certificate, automatic));
  const auto url = boost::urls::parse_uri(settings.public_url.origin);
  if (url && !certificate.covers(url->host_address())) {
    findings.push_back({kWarning, fmt::format("It is not for {}, so browsers refuse it unless a "
                                              "proxy has another.",
                                              url->host_address())});
  }
  return findings;
}

Findings check_file_limit(const Settings& settings) {
  const std::size_t files = net::raise_open_file_limit();
  const std::string text = fmt::format("A server started from here may open {} files", files);
  if (std::cmp_greater(files, settings.limits.connections)) return {{kOk, text + '.'}};
  return {
      {kWarning, fmt::format("{}, which is too few for limits.connections, and enough for about "
                             "{} players. Raise `ulimit -Hn`, or LimitNOFILE in systemd.",
                             text, files / 2)}};
}

Findings check_address(const Settings& settings, const std::string& secret) {
  const PublicUrl& public_url = settings.public_url;
  if (public_url.origin.empty() && settings.serves_tls()) {
    return {
        {kWarning, "Set public_url to the address in the certificate, so that it can be tried."}};
  }
  const std::string url = public_url.origin.empty() ? own_url(settings, false) : public_url.text();
  http_client::ProbeRequest request{url, "api/probe?key=" + probe_key(secret), public_url.origin};
  const http_client::ProbeResult events = http_client::probe_stream(request);
  request.over_web_socket = true;
  const http_client::ProbeResult socket = http_client::probe_stream(request);
  constexpr std::string_view kProof = R"("type":"probe")";
  if (!says(events, kProof) && !says(socket, kProof)) {
    return {{kProblem, fmt::format("{} does not reach this server: {}", url,
                                   explain_miss(events, settings))}};
  }

  Findings findings{{kOk, fmt::format("{} leads to this server.", url)}};
  findings.push_back(
      socket.pinged ? Finding{kOk, "WebSockets pass."}
                    : Finding{kProblem,
                              "WebSockets do not pass, so nobody can play. The proxy must speak "
                              "HTTP/1.1, and pass on the Upgrade and Connection headers."});
  findings.push_back(
      events.pinged
          ? Finding{kOk, "Event streams pass."}
          : Finding{kWarning,
                    "A proxy holds event streams back, so chat starts a few seconds late. "
                    "Turn its buffering off."});
  const http_client::ProbeResult& answered = says(events, kProof) ? events : socket;
  if (says(answered, R"("forwarding":"none")") && public_url.uses_tls() && !settings.serves_tls()) {
    findings.push_back({kProblem,
                        "The proxy does not write X-Forwarded-For, so all players share "
                        "one address's limits and bans. Make it write that header."});
  }
  if (says(answered, R"("forwarding":"untrusted")")) {
    findings.push_back({kProblem,
                        "The proxy is not trusted, so all players share one address's "
                        "limits and bans. Add its address to trusted_proxies."});
  }
  return findings;
}

}  // namespace coil::cli
