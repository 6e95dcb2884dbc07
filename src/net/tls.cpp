#include "net/tls.hpp"

#include <algorithm>
#include <array>
#include <new>

#include <openssl/err.h>
#include <openssl/ssl.h>

namespace coil::net {
namespace {

// A key update costs far more than a record, and runs on a game's thread. This allows dozens of
// them, and a browser sends none.
constexpr int kMaxControlEvents = 200;

TlsContext make_context(const SSL_METHOD* method) {
  TlsContext context(SSL_CTX_new(method), SSL_CTX_free);
  if (!context) throw std::bad_alloc();
  SSL_CTX_set_min_proto_version(context.get(), TLS1_2_VERSION);
  SSL_CTX_set_cipher_list(context.get(), "ECDHE+AESGCM:ECDHE+CHACHA20");
  SSL_CTX_set_options(context.get(), SSL_OP_NO_RENEGOTIATION | SSL_OP_NO_TICKET);
  // Resuming would save little, and its key would open months of recorded traffic.
  SSL_CTX_set_session_cache_mode(context.get(), SSL_SESS_CACHE_OFF);
  SSL_CTX_set_num_tickets(context.get(), 0);
  return context;
}

Tls& owner_of(BIO* bio) {
  return *static_cast<Tls*>(BIO_get_data(bio));
}

}  // namespace

TlsContext make_server_context() {
  return make_context(TLS_server_method());
}

TlsContext make_client_context() {
  TlsContext context = make_context(TLS_client_method());
  SSL_CTX_set_default_verify_paths(context.get());
  SSL_CTX_set_verify(context.get(), SSL_VERIFY_PEER, nullptr);
  return context;
}

// Lets OpenSSL read from `in_` and write to `out_`.
const BIO_METHOD* Tls::bio_method() {
  static const BIO_METHOD* const method = [] {
    BIO_METHOD* made = BIO_meth_new(BIO_get_new_index() | BIO_TYPE_SOURCE_SINK, "coil");
    BIO_meth_set_read(made, [](BIO* bio, char* buffer, int size) {
      engine::Bytes& in = owner_of(bio).in_;
      BIO_clear_retry_flags(bio);
      if (in.empty()) {
        BIO_set_retry_read(bio);
        return -1;
      }
      const std::size_t count = std::min<std::size_t>(in.size(), size);
      std::copy_n(in.begin(), count, reinterpret_cast<std::uint8_t*>(buffer));
      in = in.subspan(count);
      return static_cast<int>(count);
    });
    BIO_meth_set_write(made, [](BIO* bio, const char* text, int size) {
      std::vector<std::uint8_t>& out = *owner_of(bio).out_;
      const auto* bytes = reinterpret_cast<const std::uint8_t*>(text);
      out.insert(out.end(), bytes, bytes + size);
      return size;
    });
    BIO_meth_set_ctrl(
        made, [](BIO*, int command, long, void*) { return command == BIO_CTRL_FLUSH ? 1L : 0L; });
    return made;
  }();
  return method;
}

Tls::Tls(SSL* session) : session_(session) {
  BIO* bio = BIO_new(bio_method());
  if (bio == nullptr) throw std::bad_alloc();
  BIO_set_data(bio, this);
  BIO_set_init(bio, 1);
  SSL_up_ref(session_);
  SSL_set_bio(session_, bio, bio);
  SSL_clear_mode(session_, SSL_MODE_ENABLE_PARTIAL_WRITE);
  // An idle connection then holds no buffers, and all share the few that are in the CPU's cache.
  SSL_set_mode(session_, SSL_MODE_RELEASE_BUFFERS);
  SSL_set_info_callback(
      session_, [](const SSL* ssl, int, int) { ++owner_of(SSL_get_rbio(ssl)).control_events_; });
}

Tls::~Tls() {
  SSL_free(session_);
}

bool Tls::encrypt(engine::Bytes plain, std::vector<std::uint8_t>& out) {
  out_ = &out;
  std::size_t written = 0;
  if (SSL_write_ex(session_, plain.data(), plain.size(), &written) == 1) return true;
  ERR_clear_error();
  return false;
}

bool Tls::decrypt(engine::Bytes received, std::vector<std::uint8_t>& plain,
                  std::vector<std::uint8_t>& out) {
  in_ = received;
  out_ = &out;
  plain.clear();
  std::array<std::uint8_t, 4096> piece;  // NOLINT(*-member-init): it is only written to at first
  while (!in_.empty() || SSL_pending(session_) > 0) {
    std::size_t count = 0;
    if (SSL_read_ex(session_, piece.data(), piece.size(), &count) != 1 &&
        !SSL_want_read(session_)) {
      ERR_clear_error();
      return false;
    }
    plain.insert(plain.end(), piece.begin(), piece.begin() + count);
  }
  return control_events_ <= kMaxControlEvents;
}

void Tls::close(std::vector<std::uint8_t>& out) {
  out_ = &out;
  if (SSL_shutdown(session_) < 0) ERR_clear_error();
}

}  // namespace coil::net
