// Both ends of a WebSocket, over a real pair of sockets.
#include "net/web_socket.hpp"

#include <gtest/gtest.h>
#include <sys/socket.h>

namespace coil::net {
namespace {

using State = WebSocket::State;

class WebSockets : public testing::Test {
 protected:
  static constexpr std::size_t kMessageBytes = 1000;
  static constexpr std::size_t kBacklogBytes = 100 * kMessageBytes;

  static std::array<int, 2> small_socket_pair() {
    std::array<int, 2> pair{};
    EXPECT_EQ(socketpair(AF_UNIX, SOCK_STREAM, 0, pair.data()), 0);
    const int bytes = 4096;
    setsockopt(pair[0], SOL_SOCKET, SO_SNDBUF, &bytes, sizeof bytes);
    return pair;
  }

  void send_from_server(int count) {
    for (int i = 0; i < count; ++i) {
      server.send(std::vector<std::uint8_t>(kMessageBytes, i));
    }
  }

  // The first byte of each message that one read brings.
  static std::vector<int> receive(WebSocket& socket) {
    std::vector<int> firsts;
    socket.read();
    while (const auto message = socket.next_message()) {
      firsts.push_back(message->front());
    }
    return firsts;
  }

  std::array<int, 2> ends = small_socket_pair();
  SocketContext server_context{Role::kServer, 128, 64, kBacklogBytes};
  SocketContext client_context{Role::kClient, kMessageBytes, 777, kBacklogBytes};
  WebSocket server{{Descriptor(ends[0])}, server_context};
  WebSocket client{{Descriptor(ends[1])}, client_context};
};

TEST_F(WebSockets, WhatTheKernelRefusedArrivesInOrderBeforeTheClose) {
  send_from_server(90);
  server.close(4007, "stopping");
  int expected = 0;
  for (int round = 0; round < 1000 && server.state() != State::kEnded; ++round) {
    server.flush();
    for (const int first : receive(client)) {
      EXPECT_EQ(first, expected++);
    }
    receive(server);
  }
  EXPECT_EQ(expected, 90);
  EXPECT_EQ(server.state(), State::kEnded) << "the client answers the close and hangs up";
}

TEST_F(WebSockets, APeerThatNeverReadsEndsTheLinkAtTheBacklogLimit) {
  send_from_server(90);
  EXPECT_EQ(server.state(), State::kOpen);
  send_from_server(90);
  EXPECT_EQ(server.state(), State::kEnded);
}

TEST_F(WebSockets, OneReadTakesABoundedShareOfABurst) {
  for (std::uint8_t i = 0; i < 10; ++i) {
    client.send(std::vector<std::uint8_t>(14, i));  // 20 bytes with its header
  }
  EXPECT_EQ(receive(server), (std::vector{0, 1, 2}));
  EXPECT_EQ(receive(server), (std::vector{3, 4, 5}));
}

TEST_F(WebSockets, SendingToAPeerThatIsGoneEndsTheLinkWithoutASignal) {
  shutdown(client.descriptor(), SHUT_RDWR);
  send_from_server(1);
  EXPECT_EQ(server.state(), State::kEnded);
}

}  // namespace
}  // namespace coil::net
