#include "server/tls/certificate_keeper.hpp"

#include <fmt/core.h>

#include "server/base/log.hpp"
#include "server/base/start_error.hpp"

namespace coil::server {
namespace {

constexpr auto kCheckInterval = std::chrono::seconds(1);

}  // namespace

CertificateFiles certificate_files(const Settings& settings) {
  if (settings.orders_certificate()) return AcmeClient(settings).files();
  const std::string& chain = settings.tls.certificate.path;
  return {chain, settings.tls.key.path.empty() ? chain : settings.tls.key.path};
}

CertificateKeeper::CertificateKeeper(const Settings& settings)
    : settings_(settings), files_(certificate_files(settings)) {
  if (settings.orders_certificate()) acme_.emplace(settings);
  try {
    adopt_files();
  } catch (const StartError&) {
    // The first order replaces the ACME client's files, if they are missing or damaged.
    if (!acme_) throw;
  }
}

CertificateKeeper::~CertificateKeeper() {
  stop_.request_stop();
}

void CertificateKeeper::start() {
  if (acme_) acme_->forget_failure();
  thread_.emplace("coil-tls", kCheckInterval, [this] { acme_ ? renew_if_due() : reload_files(); });
}

void CertificateKeeper::renew() {
  renewing_ = true;
}

void CertificateKeeper::renew_if_due() {
  const bool due = !certificate_ || failures_ > 0 || unix_now() >= certificate_->renewal_time();
  if (!renewing_ && (!due || Clock::now() < next_order_)) return;
  renewing_ = true;
  log_info(fmt::format("Ordering a certificate for {} from {}.", settings_.domain.text,
                       settings_.tls.acme_url.text));
  std::optional<AcmeFailure> failure = acme_->order(stop_.get_token());
  if (stop_.stop_requested()) return;
  try {
    if (!failure) adopt_files();
  } catch (const StartError& error) {
    failure = AcmeFailure{error.what()};
  }
  // If a new certificate is due at once, the clock is wrong, and that must back off too.
  failures_ = failure || unix_now() >= certificate_->renewal_time() ? failures_ + 1 : 0;
  const Clock::duration delay = failure.value_or(AcmeFailure{}).delay_after(failures_);
  if (failures_ > 0) next_order_ = Clock::now() + delay;
  if (failure) {
    set_failure(failure->message);
    log_info(fmt::format("The next try is in {} minutes.", delay / std::chrono::minutes(1)));
  }
  renewing_ = false;
}

void CertificateKeeper::reload_files() try {
  if (!failure_.empty() || files_.hash() != adopted_hash_) adopt_files();
} catch (const StartError& error) {
  if (error.what() != failure_) set_failure(error.what());
}

void CertificateKeeper::adopt_files() {
  adopted_hash_ = files_.hash();
  Certificate certificate(files_);
  const std::string expiry = utc_text(certificate.expires());
  const bool is_valid = certificate.expires() > unix_now();
  {
    const std::lock_guard lock(mutex_);
    certificate_ = std::move(certificate);
    failure_.clear();
  }
  is_valid ? log_info(fmt::format("The certificate is valid until {}.", expiry))
           : log_warning(fmt::format("The certificate expired at {}.", expiry));
}

void CertificateKeeper::set_failure(std::string failure) {
  const std::string effect = certificate_
                                 ? fmt::format("The old one stays in use, and expires at {}.",
                                               utc_text(certificate_->expires()))
                                 : "HTTPS does not work until there is one.";
  const std::string message = fmt::format("There is no new certificate. {} {}", effect, failure);
  {
    const std::lock_guard lock(mutex_);
    failure_ = std::move(failure);
  }
  log_warning(message);
}

net::TlsContext CertificateKeeper::context() const {
  const std::lock_guard lock(mutex_);
  return certificate_ ? certificate_->context() : nullptr;
}

CertificateStatus CertificateKeeper::status() const {
  const std::lock_guard lock(mutex_);
  return {certificate_ ? certificate_->valid_from() : 0, certificate_ ? certificate_->expires() : 0,
          acme_.has_value(), renewing_, failure_};
}

// Outside an order, a request must not make the HTTP thread wait for the disk.
std::optional<std::string> CertificateKeeper::challenge_answer(std::string_view token) const {
  return acme_ && renewing_ ? acme_->challenge_answer(token) : std::nullopt;
}

}  // namespace coil::server
