// Keeps the server's certificate current: it renews its own, and reads the host's files again. A
// new certificate is for new connections, and the open ones go on.
#pragma once

#include <atomic>
#include <mutex>

#include "server/base/periodic.hpp"
#include "server/tls/acme_client.hpp"

namespace coil::server {

struct CertificateStatus {
  UnixTime valid_from = 0;  // both are 0 while there is no certificate
  UnixTime expires = 0;
  bool automatic = false;  // whether the server renews it
  bool renewing = false;
  std::string failure;  // why the last order, or the last reading of the files, failed
};

// The host's own files if there are any, and otherwise those that the ACME client writes.
CertificateFiles certificate_files(const Settings& settings);

// Any thread may call it.
class CertificateKeeper {
 public:
  // Throws StartError if the host's own files cannot be used.
  explicit CertificateKeeper(const Settings& settings);
  ~CertificateKeeper();

  // Call it once the server listens, since the authority checks an order by a request.
  void start();
  // Orders a certificate now, unless an order is running. It is only for an automatic one.
  void renew();

  // Null until the first order has succeeded.
  net::TlsContext context() const;
  CertificateStatus status() const;
  std::optional<std::string> challenge_answer(std::string_view token) const;

 private:
  void renew_if_due();
  void reload_files();
  void adopt_files();
  void set_failure(std::string failure);

  const Settings& settings_;
  const CertificateFiles files_;
  std::optional<AcmeClient> acme_;
  std::atomic<bool> renewing_ = false;
  std::stop_source stop_;

  // Only the keeper's thread changes these, so it may read them without the lock.
  mutable std::mutex mutex_;
  std::optional<Certificate> certificate_;
  std::string failure_;

  std::string adopted_hash_;
  int failures_ = 0;  // in a row
  Clock::time_point next_order_;
  std::optional<Periodic> thread_;
};

}  // namespace coil::server
