#include "load/connection.hpp"

#include <linux/tcp.h>
#include <netinet/in.h>
#include <sys/socket.h>

namespace coil::load {

void Connection::reset() {
  if (!socket) return;
  const linger at_once{.l_onoff = 1, .l_linger = 0};
  setsockopt(socket->descriptor(), SOL_SOCKET, SO_LINGER, &at_once, sizeof at_once);
  socket.reset();
}

WireBytes Connection::wire_bytes() const {
  constexpr std::uint64_t kHeaderBytes = 20 + 20 + 12;  // IPv4, TCP, and its time stamps
  tcp_info info{};
  socklen_t size = sizeof info;
  if (socket) getsockopt(socket->descriptor(), IPPROTO_TCP, TCP_INFO, &info, &size);
  return {info.tcpi_bytes_received + info.tcpi_segs_in * kHeaderBytes,
          info.tcpi_bytes_sent + info.tcpi_segs_out * kHeaderBytes};
}

}  // namespace coil::load
