// Two ends of a TLS connection, with the bytes carried between them by the test.
#include "net/tls.hpp"

#include <numeric>
#include <optional>

#include <gtest/gtest.h>
#include <openssl/ssl.h>
#include <rapidcheck/gtest.h>

namespace coil::net {
namespace {

using Buffer = std::vector<std::uint8_t>;
using Session = std::unique_ptr<SSL, decltype(&SSL_free)>;

TlsContext self_signed_context() {
  const std::unique_ptr<EVP_PKEY, decltype(&EVP_PKEY_free)> key(
      EVP_PKEY_Q_keygen(nullptr, nullptr, "ED25519"), EVP_PKEY_free);
  const std::unique_ptr<X509, decltype(&X509_free)> certificate(X509_new(), X509_free);
  X509_gmtime_adj(X509_getm_notBefore(certificate.get()), 0);
  X509_gmtime_adj(X509_getm_notAfter(certificate.get()), 60);
  X509_set_pubkey(certificate.get(), key.get());
  X509_sign(certificate.get(), key.get(), nullptr);
  TlsContext context = make_server_context();
  EXPECT_EQ(SSL_CTX_use_cert_and_key(context.get(), certificate.get(), key.get(), nullptr, 1), 1);
  return context;
}

struct TlsPair {
  explicit TlsPair(int version = TLS1_3_VERSION) {
    static const TlsContext server_context = self_signed_context();
    static const TlsContext client_context = make_client_context();
    const Session server_session(SSL_new(server_context.get()), SSL_free);
    client_session.reset(SSL_new(client_context.get()));
    SSL_set_verify(client_session.get(), SSL_VERIFY_NONE, nullptr);
    SSL_set_max_proto_version(client_session.get(), version);
    std::array<BIO*, 2> ends{};
    BIO_new_bio_pair(&ends[0], 0, &ends[1], 0);
    SSL_set_bio(server_session.get(), ends[0], ends[0]);
    SSL_set_bio(client_session.get(), ends[1], ends[1]);
    for (int flight = 0; flight < 3; ++flight) {
      SSL_connect(client_session.get());
      SSL_accept(server_session.get());
    }
    EXPECT_EQ(SSL_version(server_session.get()), version);
    server.emplace(server_session.get());
    client.emplace(client_session.get());
  }

  // Whether the connection goes on.
  bool deliver() { return server->decrypt(std::exchange(wire, {}), plain, replies); }

  Session client_session{nullptr, SSL_free};
  std::optional<Tls> server;
  std::optional<Tls> client;
  Buffer wire;
  Buffer plain;
  Buffer replies;
};

RC_GTEST_PROP(Tls, MessagesArriveWholeHoweverTheirRecordsAreCut, ()) {
  TlsPair pair(*rc::gen::element(TLS1_2_VERSION, TLS1_3_VERSION));
  Buffer sent;
  for (int count = 0; count < 4; ++count) {
    Buffer message(*rc::gen::inRange(0, 40'000));
    std::iota(message.begin(), message.end(), count);
    RC_ASSERT(pair.client->encrypt(message, pair.wire));
    sent.insert(sent.end(), message.begin(), message.end());
  }
  const auto piece = *rc::gen::element<std::size_t>(61, 128, 2048, 1 << 20);
  Buffer received;
  for (engine::Bytes rest = pair.wire; !rest.empty();
       rest = rest.subspan(std::min(piece, rest.size()))) {
    RC_ASSERT(
        pair.server->decrypt(rest.first(std::min(piece, rest.size())), pair.plain, pair.replies));
    received.insert(received.end(), pair.plain.begin(), pair.plain.end());
  }
  RC_ASSERT(received == sent);
}

TEST(Tls, AChangedByteEndsTheConnection) {
  TlsPair pair;
  pair.client->encrypt(Buffer(10, 7), pair.wire);
  pair.wire.back() ^= 1;
  EXPECT_FALSE(pair.deliver());
  EXPECT_TRUE(pair.plain.empty());
}

TEST(Tls, WhatComesBeforeTheCloseArrives) {
  TlsPair pair;
  pair.client->encrypt(Buffer(10, 7), pair.wire);
  pair.client->close(pair.wire);
  EXPECT_FALSE(pair.deliver());
  EXPECT_EQ(pair.plain, Buffer(10, 7));
}

TEST(Tls, AFewKeyUpdatesPassAndAFloodEndsTheConnection) {
  TlsPair pair;
  int updates = 0;
  do {
    SSL_key_update(pair.client_session.get(), SSL_KEY_UPDATE_NOT_REQUESTED);
    pair.client->encrypt(Buffer(1, 7), pair.wire);
  } while (pair.deliver() && ++updates < 1000);
  EXPECT_GT(updates, 20);
  EXPECT_LT(updates, 200);
}

}  // namespace
}  // namespace coil::net
