// The connection to NATS, against real servers that refuse, hang or go away.
#include "server/cluster/nats.hpp"

#include <csignal>
#include <future>

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "server/base/start_error.hpp"
#include "server/cluster/cluster.hpp"
#include "server/cluster/messages.hpp"
#include "tests/cluster/certificate.hpp"
#include "tests/free_port.hpp"
#include "tests/peer/peer.hpp"
#include "tests/peer/process.hpp"

namespace coil::cluster {
namespace {

using peer::eventually;
using server::Nats;
using server::StartError;

class NatsClient : public testing::Test {
 protected:
  void start_nats(const std::string& config = "") { start_nats(nats, port, config); }
  void start_nats(std::optional<peer::Process>& process, int on_port, const std::string& config) {
    process.reset();
    const std::string file =
        folder.write("nats.conf", fmt::format("listen: \"127.0.0.1:{}\"\n{}\n", on_port, config));
    process.emplace("--config " + file, "PATH=$PATH:/usr/sbin;", "nats-server");
    ASSERT_NE(process->wait_for_line("Server is ready"), "");
  }

  std::string url(const std::string& start = "nats://127.0.0.1") const {
    return fmt::format("{}:{}", start, port);
  }

  static void answer_pings(Nats& link) {
    link.subscribe("ping", [&link](std::string_view, const std::string& reply_to) {
      link.publish(reply_to, "pong");
    });
  }

  static bool ping(Nats& link) {
    std::promise<bool> answered;
    link.request("ping", "", std::chrono::seconds(1), [&](std::optional<std::string_view> answer) {
      answered.set_value(answer == "pong");
    });
    return answered.get_future().get();
  }

  // A listening socket that greets like a NATS server that wants TLS, and then says nothing. The
  // future has all that the client sent before it gave up.
  std::future<std::string> stall_tls_handshake() {
    auto listener = std::make_shared<net::Descriptor>(socket(AF_INET, SOCK_STREAM, 0));
    port = bind_to_free_port(*listener);
    listen(listener->number(), 1);
    return std::async(std::launch::async, [listener] {
      const net::Descriptor client(accept(listener->number(), nullptr, nullptr));
      const std::string greeting = "INFO {\"proto\":1,\"tls_required\":true}\r\n";
      send(client.number(), greeting.data(), greeting.size(), MSG_NOSIGNAL);
      std::string received(4096, '\0');
      received.resize(std::max<ssize_t>(
          recv(client.number(), received.data(), received.size(), MSG_WAITALL), 0));
      return received;
    });
  }

  TempFolder folder;
  int port = free_port();
  std::optional<peer::Process> nats;
};

TEST_F(NatsClient, TakesAPercentEncodedPasswordOrToken) {
  start_nats(R"(authorization { user: "a@b", password: 'p@ss:/, "w\d%' })");
  EXPECT_NO_THROW(Nats(url("nats://a%40b:p%40ss%3A%2f%2C%20%22w%5Cd%25@127.0.0.1"), "a"));
  start_nats(R"(authorization { token: "50%/z@" })");
  EXPECT_NO_THROW(Nats(url("nats://50%%2Fz@@127.0.0.1"), "a"));
}

TEST_F(NatsClient, ComesBackAfterAnyNumberOfAuthenticationErrors) {
  const std::string right = "authorization { user: coil, password: right }";
  start_nats(right);
  Nats asking(url("nats://coil:right@127.0.0.1"), "a");
  Nats answering(url("nats://coil:right@127.0.0.1"), "b");
  answer_pings(answering);
  start_nats("authorization { user: coil, password: other }");
  for (int errors = 0; errors < 8; ++errors) {
    ASSERT_NE(nats->wait_for_line("authentication error"), "");
  }
  EXPECT_FALSE(ping(asking));
  start_nats(right);
  EXPECT_TRUE(eventually([&] { return ping(asking); }));
}

TEST_F(NatsClient, GivesUpOnAServerThatHangsAndComesBackWithIt) {
  start_nats();
  Nats asking(url(), "a");
  Nats answering(url(), "b");
  answer_pings(answering);
  kill(nats->id(), SIGSTOP);
  // More than the kernel's buffers take.
  for (int i = 0; i < 100; ++i) {
    asking.publish("filler", std::string(500'000, 'x'));
  }
  EXPECT_FALSE(ping(asking));
  EXPECT_TRUE(eventually([&] { return !asking.connection() && !answering.connection(); }));
  kill(nats->id(), SIGCONT);
  EXPECT_TRUE(eventually([&] { return ping(asking); }));

  kill(nats->id(), SIGSTOP);
  asking.stop();
  EXPECT_THROW(Nats(url(), "c"), StartError);
}

TEST_F(NatsClient, SendsTheServerNameAndGivesUpOnATlsHandshakeThatHangs) {
  std::future<std::string> hello = stall_tls_handshake();
  EXPECT_THROW(Nats(url("tls://localhost"), "a"), StartError);
  EXPECT_THAT(hello.get(), testing::HasSubstr("localhost"));
}

TEST_F(NatsClient, ChecksTheCertificateAgainstTheCaFileAndTheName) {
  const std::string certificate = write_certificate(folder.path);
  start_nats(fmt::format(R"(tls {{ cert_file: "{}", key_file: "{}", timeout: 60 }})", certificate,
                         folder / "server.key"));
  EXPECT_THAT([&] { Nats(url("tls://localhost"), "a"); },
              testing::ThrowsMessage<StartError>(testing::HasSubstr("signed certificate")));
  setenv("SSL_CERT_FILE", certificate.c_str(), 1);
  EXPECT_NO_THROW(Nats(url("tls://localhost"), "a"));
  EXPECT_THROW(Nats(url("tls://127.0.0.1"), "a"), StartError);
  unsetenv("SSL_CERT_FILE");
}

TEST_F(NatsClient, MovesToAServerThatTheLostOneHadAnnounced) {
  const int route_port = free_port();
  const int other_port = free_port();
  start_nats(fmt::format(R"(cluster {{ name: one, listen: "127.0.0.1:{}" }})", route_port));
  std::optional<peer::Process> other;
  start_nats(other, other_port,
             fmt::format(R"(cluster {{ name: one, listen: "127.0.0.1:-1", )"
                         R"(routes: ["nats://127.0.0.1:{}"] }})",
                         route_port));
  Nats asking(url(), "a");
  Nats answering(fmt::format("nats://127.0.0.1:{}", other_port), "b");
  answer_pings(answering);
  ASSERT_TRUE(eventually([&] { return ping(asking); }));
  ASSERT_TRUE(
      eventually([&] { return !server::announced_servers(asking.connection(), {}).empty(); }));
  nats.reset();
  EXPECT_TRUE(eventually([&] { return ping(asking); }));
}

TEST_F(NatsClient, ANodeThatCannotHandleAQuestionIsLeftOutButNotMarkedUnresponsive) {
  using namespace coil::server;
  start_nats(fmt::format(R"(jetstream {{ store_dir: "{}" }})", folder.path));
  const auto node_called = [&](const char* name) {
    const Settings settings{.database_url = {"postgresql://unused"},
                            .cluster = {.nats_url = {url()}, .node = {name}}};
    return Cluster(settings, [] { return NodeEntry{}; });
  };
  Cluster older = node_called("older");
  older.on(PresenceQuery::kTopic,
           [](const Json& json, const Cluster::Reply&) { json.at("absent"); });
  older.join();
  Cluster newer = node_called("newer");
  newer.on<DashboardQuery>([](const DashboardQuery&) { return "well"; });
  newer.join();
  EXPECT_THAT(newer.ask({"older", "newer"}, DashboardQuery{}), testing::ElementsAre("well"));
  EXPECT_THAT(newer.ask({"older"}, PresenceQuery{}), testing::IsEmpty());
  EXPECT_FALSE(newer.directory.has_unresponsive());
}

}  // namespace
}  // namespace coil::cluster
