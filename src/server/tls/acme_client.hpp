// Gets the domain's certificate by running lego, which keeps its files in the data folder.
#pragma once

#include <filesystem>
#include <optional>
#include <stop_token>

#include "server/config/settings.hpp"
#include "server/tls/acme_failure.hpp"
#include "server/tls/certificate.hpp"

namespace coil::server {

inline constexpr std::string_view kChallengePath = "/.well-known/acme-challenge/";

class AcmeClient {
 public:
  // Throws StartError if tls.acme_url is no https URL.
  explicit AcmeClient(const Settings& settings);

  // Throws StartError if lego cannot be run.
  static void check_installed();

  CertificateFiles files() const;
  // Takes seconds or minutes. Only on success does it replace the files.
  std::optional<AcmeFailure> order(const std::stop_token& stop) const;
  // What the authority expects at kChallengePath + token during an order.
  std::optional<std::string> challenge_answer(std::string_view token) const;
  // Of the last order by any process, if that failed.
  std::optional<std::string> last_failure() const;
  void forget_failure() const;

 private:
  std::optional<AcmeFailure> run_lego(const std::stop_token& stop) const;
  std::filesystem::path failure_file() const;

  const Settings& settings_;
  std::filesystem::path folder_;
};

}  // namespace coil::server
