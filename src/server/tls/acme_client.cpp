#include "server/tls/acme_client.hpp"

#include <fstream>

#include <boost/url/parse.hpp>
#include <fmt/core.h>

#include "server/base/child_process.hpp"
#include "server/base/files.hpp"
#include "server/base/start_error.hpp"
#include "server/base/text.hpp"
#include "server/store/atomic_file.hpp"

namespace coil::server {
namespace {

constexpr auto kOrderTimeout = std::chrono::minutes(5);

// Each authority has its own folder, so that a test authority's certificate does not outlast it.
std::string authority_of(const std::string& acme_url) {
  const auto url = boost::urls::parse_absolute_uri(acme_url);
  if (!url || url->scheme_id() != boost::urls::scheme::https || url->encoded_host().empty()) {
    throw StartError(
        fmt::format("tls.acme_url must be an https URL, not {}.", in_quotes(acme_url)));
  }
  return std::string(url->encoded_host());
}

ProgramResult run_client(std::vector<std::string> words, const std::stop_token& stop) try {
  words.insert(words.begin(), "lego");
  return run_program(std::move(words), kOrderTimeout, stop);
} catch (const std::system_error& error) {
  throw StartError(
      fmt::format("The ACME client lego cannot be run: {}. Install it, with `apt install lego`.",
                  error.code().message()));
}

std::optional<std::string> read_if_there(const std::filesystem::path& file) try {
  return read_bytes(file, "file", 4096);
} catch (const StartError&) {
  return std::nullopt;
}

}  // namespace

AcmeClient::AcmeClient(const Settings& settings)
    : settings_(settings),
      folder_(std::filesystem::path(settings.data) / "tls" /
              authority_of(settings.tls.acme_url.text)) {}

CertificateFiles AcmeClient::files() const {
  const std::string stem = folder_ / "certificates" / settings_.domain.text;
  return {stem + ".crt", stem + ".key"};
}

std::optional<AcmeFailure> AcmeClient::order(const std::stop_token& stop) const {
  std::optional<AcmeFailure> failure = run_lego(stop);
  if (stop.stop_requested()) return failure;
  forget_failure();
  if (failure) std::ofstream(failure_file()) << failure->message;
  std::error_code ignored;
  if (failure && failure->account_unknown) remove_all(folder_ / "accounts", ignored);
  return failure;
}

std::optional<AcmeFailure> AcmeClient::run_lego(const std::stop_token& stop) const try {
  const std::string& domain = settings_.domain.text;
  const std::string& email = settings_.tls.acme_email.text;
  make_private_folder(folder_.parent_path());
  make_private_folder(folder_);
  const ProgramResult result =
      run_client({"--accept-tos", "--server=" + settings_.tls.acme_url.text,
                  "--email=" + (email.empty() ? "webmaster@" + domain : email),
                  "--domains=" + domain, "--key-type=ec256", "--path=" + folder_.string(), "--http",
                  "--http.webroot=" + folder_.string(), "run"},
                 stop);
  if (result.succeeded) return std::nullopt;
  if (result.killed) return AcmeFailure{"The authority did not finish the order in five minutes."};
  return explain_acme_failure(result.output, domain);
} catch (const StartError& error) {
  return AcmeFailure{error.what()};
}

void AcmeClient::check_installed() {
  run_client({"--version"}, {});
}

std::optional<std::string> AcmeClient::challenge_answer(std::string_view token) const {
  const auto is_base64url = [](unsigned char letter) {
    return std::isalnum(letter) != 0 || letter == '-' || letter == '_';
  };
  if (!std::ranges::all_of(token, is_base64url)) return std::nullopt;
  return read_if_there(fmt::format("{}{}{}", folder_.string(), kChallengePath, token));
}

std::optional<std::string> AcmeClient::last_failure() const {
  return read_if_there(failure_file());
}

void AcmeClient::forget_failure() const {
  std::error_code ignored;
  remove(failure_file(), ignored);
}

std::filesystem::path AcmeClient::failure_file() const {
  return folder_ / (settings_.domain.text + ".failure");
}

}  // namespace coil::server
