#include "net/transfer.hpp"

#include <cerrno>
#include <utility>

#include <liburing.h>
#include <sys/socket.h>

namespace coil::net {
namespace {

constexpr int kFlags = MSG_DONTWAIT | MSG_NOSIGNAL;
// For fewer, a ring costs more than it saves.
constexpr std::size_t kMinTransfersForRing = 4;

// `result` is a number of bytes, or a negative error number.
void finish(Direction direction, Transfer& transfer, ssize_t result) {
  transfer.moved = result > 0 ? result : 0;
  transfer.ended = result < 0 ? result != -EAGAIN && result != -EINTR
                              : result == 0 && direction == Direction::kReceive;
}

}  // namespace

void perform(Direction direction, Transfer& transfer) {
  const auto [data, size] = std::pair(transfer.bytes.data(), transfer.bytes.size());
  const ssize_t result = direction == Direction::kSend
                             ? send(transfer.descriptor, data, size, kFlags)
                             : recv(transfer.descriptor, data, size, kFlags);
  finish(direction, transfer, result < 0 ? -errno : result);
}

void TransferBatcher::perform(Direction direction, std::span<Transfer> transfers) {
  if (transfers.size() < kMinTransfersForRing || !has_ring()) {
    for (Transfer& transfer : transfers) {
      net::perform(direction, transfer);
    }
    return;
  }

  for (Transfer& transfer : transfers) {
    const auto [data, size] = std::pair(transfer.bytes.data(), transfer.bytes.size());
    io_uring_sqe* request = io_uring_get_sqe(ring_.get());
    if (direction == Direction::kSend) {
      io_uring_prep_send(request, transfer.descriptor, data, size, kFlags);
    } else {
      io_uring_prep_recv(request, transfer.descriptor, data, size, kFlags);
    }
    io_uring_sqe_set_data(request, &transfer);
  }
  // With MSG_DONTWAIT, each request is complete when this returns.
  io_uring_submit_and_wait(ring_.get(), transfers.size());
  std::size_t completed = 0;
  for (io_uring_cqe* completion = nullptr; io_uring_peek_cqe(ring_.get(), &completion) == 0;
       ++completed) {
    finish(direction, *static_cast<Transfer*>(io_uring_cqe_get_data(completion)), completion->res);
    io_uring_cqe_seen(ring_.get(), completion);
  }
  // The rest have moved nothing, and must not run later, when their bytes are gone.
  if (completed != transfers.size()) ring_.reset();
}

bool TransferBatcher::has_ring() {
  if (std::exchange(has_tried_ring_, true)) return ring_ != nullptr;
  auto ring = std::make_unique<io_uring>();
  io_uring_params offered{};
  if (io_uring_queue_init_params(kMaxTransfers, ring.get(), &offered) != 0) return false;
  ring_.reset(ring.release());
  // From Linux 5.12, which also has sends and receives that never wait.
  if ((offered.features & IORING_FEAT_NATIVE_WORKERS) == 0) ring_.reset();
  return ring_ != nullptr;
}

void TransferBatcher::CloseRing::operator()(io_uring* ring) const {
  const std::unique_ptr<io_uring> owned(ring);
  io_uring_queue_exit(ring);
}

}  // namespace coil::net
