// One end of a TLS connection whose handshake is over. It does no I/O, so its owner can still read
// and write many sockets in one system call.
#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include <openssl/bio.h>

#include "engine/transport.hpp"

namespace coil::net {

using TlsContext = std::shared_ptr<SSL_CTX>;

// Both allow only TLS 1.2 and 1.3. The server's has no certificate yet. The client's trusts the
// system's authorities, or those in the file that SSL_CERT_FILE names.
TlsContext make_server_context();
TlsContext make_client_context();

class Tls {
 public:
  // It keeps its own reference to `session`.
  explicit Tls(SSL* session);
  Tls(const Tls&) = delete;
  ~Tls();

  // Each appends what must be sent to `out`, and returns false once the connection is over.
  bool encrypt(engine::Bytes plain, std::vector<std::uint8_t>& out);
  // Replaces `plain` with the content of the records that `received` completes.
  bool decrypt(engine::Bytes received, std::vector<std::uint8_t>& plain,
               std::vector<std::uint8_t>& out);
  void close(std::vector<std::uint8_t>& out);

 private:
  static const BIO_METHOD* bio_method();

  SSL* session_;
  engine::Bytes in_;
  std::vector<std::uint8_t>* out_ = nullptr;
  int control_events_ = 0;
};

}  // namespace coil::net
