#include "server/tls/certificate.hpp"

#include <algorithm>

#include <fmt/chrono.h>
#include <openssl/err.h>
#include <openssl/pem.h>
#include <openssl/ssl.h>
#include <openssl/x509v3.h>

#include "server/base/files.hpp"
#include "server/base/secrets.hpp"
#include "server/base/start_error.hpp"
#include "server/base/text.hpp"

namespace coil::server {
namespace {

constexpr std::size_t kMaxPemBytes = 1 << 20;

using Bio = std::unique_ptr<BIO, decltype(&BIO_free)>;
using Key = std::unique_ptr<EVP_PKEY, decltype(&EVP_PKEY_free)>;
using X509Certificate = std::unique_ptr<X509, decltype(&X509_free)>;

[[noreturn]] void refuse_file(const std::string& path, std::string_view fault) {
  ERR_clear_error();
  throw StartError(fmt::format("{} {}.", in_quotes(path), fault));
}

Bio reader_of(const std::string& text) {
  return {BIO_new_mem_buf(text.data(), static_cast<int>(text.size())), BIO_free};
}

// By default OpenSSL would ask at the terminal.
int give_no_password(char* /*buffer*/, int /*size*/, int /*writing*/, void* /*user*/) {
  return -1;
}

Key read_key(const std::string& path) {
  const std::string text = read_bytes(path, "private key", kMaxPemBytes);
  Key key(PEM_read_bio_PrivateKey(reader_of(text).get(), nullptr, give_no_password, nullptr),
          EVP_PKEY_free);
  if (key) return key;
  refuse_file(path, text.find("ENCRYPTED") != std::string::npos
                        ? "needs a password. Remove it with `openssl pkey`"
                        : "holds no private key in PEM form. tls.key must name a file that does");
}

std::vector<X509Certificate> read_chain(const std::string& path) {
  const std::string text = read_bytes(path, "certificate", kMaxPemBytes);
  const Bio reader = reader_of(text);
  std::vector<X509Certificate> chain;
  while (X509* next = PEM_read_bio_X509(reader.get(), nullptr, give_no_password, nullptr)) {
    chain.emplace_back(next, X509_free);
  }
  if (ERR_GET_REASON(ERR_peek_last_error()) != PEM_R_NO_START_LINE) {
    refuse_file(path, "holds a certificate that is damaged or cut short");
  }
  if (chain.empty()) refuse_file(path, "holds no certificate in PEM form");
  return chain;
}

UnixTime to_unix_time(const ASN1_TIME* time) {
  std::tm parts{};
  ASN1_TIME_to_tm(time, &parts);
  return timegm(&parts);
}

}  // namespace

std::string CertificateFiles::hash() const {
  const std::string certificates = read_bytes(chain, "certificate", kMaxPemBytes);
  return digest(certificates + read_bytes(key, "private key", kMaxPemBytes));
}

Certificate::Certificate(const CertificateFiles& files) {
  const std::vector<X509Certificate> chain = read_chain(files.chain);
  const Key key = read_key(files.key);
  // Some authorities send the chain with the root first.
  const auto own = std::ranges::find_if(
      chain, [&](const auto& one) { return X509_check_private_key(one.get(), key.get()) == 1; });
  if (own == chain.end()) {
    refuse_file(files.key, fmt::format("is not the key of {}", in_quotes(files.chain)));
  }
  bool usable = SSL_CTX_use_cert_and_key(context_.get(), own->get(), key.get(), nullptr, 1) == 1;
  for (const X509Certificate& other : chain) {
    usable = usable && (other == *own || SSL_CTX_add1_chain_cert(context_.get(), other.get()) == 1);
  }
  if (!usable) {
    const char* reason = ERR_reason_error_string(ERR_peek_last_error());
    refuse_file(files.chain, fmt::format("cannot be used: {}", reason != nullptr ? reason : "?"));
  }
  ERR_clear_error();
}

X509* Certificate::leaf() const {
  return SSL_CTX_get0_certificate(context_.get());
}

UnixTime Certificate::valid_from() const {
  return to_unix_time(X509_get0_notBefore(leaf()));
}

UnixTime Certificate::expires() const {
  return to_unix_time(X509_get0_notAfter(leaf()));
}

bool Certificate::covers(const std::string& name_or_address) const {
  return X509_check_ip_asc(leaf(), name_or_address.c_str(), 0) == 1 ||
         X509_check_host(leaf(), name_or_address.c_str(), 0, 0, nullptr) == 1;
}

std::string utc_text(UnixTime time) {
  return fmt::format("{:%Y-%m-%d %H:%M} UTC", fmt::gmtime(time));
}

}  // namespace coil::server
