// Reads and writes of sockets that never wait, one at a time or many in one system call.
#pragma once

#include <cstdint>
#include <memory>
#include <span>

struct io_uring;  // NOLINT(readability-identifier-naming): liburing's name

namespace coil::net {

enum class Direction : std::uint8_t { kReceive, kSend };

struct Transfer {
  int descriptor = -1;
  std::span<std::uint8_t> bytes;
  // Once it is done, the number of bytes moved. Nothing moves if the socket is not ready.
  std::size_t moved = 0;
  bool ended = false;  // the peer has hung up, or the link is broken
};

void perform(Direction direction, Transfer& transfer);

// It uses io_uring where the kernel and the container allow that, and otherwise one call a
// transfer.
class TransferBatcher {
 public:
  static constexpr std::size_t kMaxTransfers = 64;

  void perform(Direction direction, std::span<Transfer> transfers);

 private:
  struct CloseRing {
    void operator()(io_uring* ring) const;
  };

  bool has_ring();

  bool has_tried_ring_ = false;
  std::unique_ptr<io_uring, CloseRing> ring_;
};

}  // namespace coil::net
