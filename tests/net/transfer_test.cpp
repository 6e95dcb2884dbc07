// A batch of transfers does what each would do alone, with io_uring or without.
#include "net/transfer.hpp"

#include <array>
#include <thread>
#include <vector>

#include <gtest/gtest.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/syscall.h>

#include "net/descriptor.hpp"

namespace coil::net {
namespace {

void transfer_many() {
  constexpr std::size_t kSockets = TransferBatcher::kMaxTransfers;
  constexpr std::size_t kBroken = 3;
  constexpr std::size_t kFull = 5;
  std::vector<Descriptor> near_ends;
  std::vector<Descriptor> far_ends;
  std::array<std::array<std::uint8_t, 4>, kSockets> buffers{};
  std::array<Transfer, kSockets> transfers;
  for (std::size_t i = 0; i < kSockets; ++i) {
    std::array<int, 2> pair{};
    ASSERT_EQ(socketpair(AF_UNIX, SOCK_STREAM, 0, pair.data()), 0);
    near_ends.emplace_back(pair[0]);
    far_ends.emplace_back(pair[1]);
    buffers[i][0] = i;
    transfers[i] = {pair[0], std::span(buffers[i]).first(1)};
  }
  shutdown(far_ends[kBroken].number(), SHUT_RDWR);
  do {
    perform(Direction::kSend, transfers[kFull]);
  } while (transfers[kFull].moved > 0);

  TransferBatcher batcher;
  batcher.perform(Direction::kSend, transfers);
  for (std::size_t i = 0; i < kSockets; ++i) {
    EXPECT_EQ(transfers[i].moved, i == kBroken || i == kFull ? 0 : 1) << i;
    EXPECT_EQ(transfers[i].ended, i == kBroken) << i;
    buffers[i] = {};
    transfers[i] = {far_ends[i].number(), buffers[i]};
  }

  batcher.perform(Direction::kReceive, transfers);
  for (std::size_t i = 0; i < kSockets; ++i) {
    EXPECT_EQ(transfers[i].ended, i == kBroken) << i;
    if (i == kBroken) continue;
    EXPECT_EQ(transfers[i].moved, i == kFull ? 4 : 1) << i;
    EXPECT_EQ(buffers[i][0], i);
  }

  // Nothing more has come, and nothing waits for it.
  batcher.perform(Direction::kReceive, transfers);
  EXPECT_EQ(transfers[0].moved, 0);
  EXPECT_FALSE(transfers[0].ended);
}

// As Docker's default profile does.
void forbid_io_uring() {
  std::array<sock_filter, 4> filter{{
      BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, nr)),
      BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_io_uring_setup, 0, 1),
      BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | EPERM),
      BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW),
  }};
  const sock_fprog program{filter.size(), filter.data()};
  ASSERT_EQ(prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0), 0);
  ASSERT_EQ(prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &program), 0);
}

TEST(Transfers, InABatchSucceedOrFailEachAlone) {
  transfer_many();
}

TEST(Transfers, WorkWhereIoUringIsForbidden) {
  // The filter applies to one thread.
  const std::jthread thread([] {
    forbid_io_uring();
    transfer_many();
  });
}

}  // namespace
}  // namespace coil::net
