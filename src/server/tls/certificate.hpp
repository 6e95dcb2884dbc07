// A certificate with its chain and its key, read from PEM files.
#pragma once

#include <string>

#include "net/tls.hpp"
#include "server/base/clock.hpp"

namespace coil::server {

// One file may hold both.
struct CertificateFiles {
  // Changes when the content of either does. Throws StartError if one cannot be read.
  std::string hash() const;

  std::string chain;
  std::string key;
};

class Certificate {
 public:
  // Throws a StartError that names the file and its fault.
  explicit Certificate(const CertificateFiles& files);

  const net::TlsContext& context() const { return context_; }
  UnixTime valid_from() const;
  UnixTime expires() const;
  // When a third of its lifetime is left, as authorities advise.
  UnixTime renewal_time() const { return expires() - (expires() - valid_from()) / 3; }
  bool covers(const std::string& name_or_address) const;

 private:
  X509* leaf() const;

  net::TlsContext context_ = net::make_server_context();
};

// Such as "2027-04-01 12:00 UTC".
std::string utc_text(UnixTime time);

}  // namespace coil::server
