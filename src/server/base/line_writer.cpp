#include "server/base/line_writer.hpp"

#include <condition_variable>
#include <mutex>
#include <thread>
#include <utility>

#include <boost/asio/post.hpp>
#include <boost/asio/thread_pool.hpp>
#include <fmt/core.h>
#include <poll.h>
#include <unistd.h>

namespace coil::server {
namespace {

bool write_whole_line(int descriptor, std::string_view line) {
  while (!line.empty()) {
    const ssize_t written = ::write(descriptor, line.data(), line.size());
    if (written >= 0) {
      line.remove_prefix(written);
    } else if (errno == EAGAIN) {
      // The parent process may have made the descriptor non-blocking.
      pollfd space{.fd = descriptor, .events = POLLOUT};
      poll(&space, 1, -1);
    } else if (errno != EINTR) {
      return false;
    }
  }
  return true;
}

}  // namespace

struct LineWriter::Queue {
  explicit Queue(int output) : descriptor(output) {}

  // The caller holds the mutex.
  void add(std::string line) {
    bytes += line.size();
    boost::asio::post(pool, [this, line = std::move(line)] { write(line); });
  }

  void write(const std::string& line) {
    const bool written = write_whole_line(descriptor, line);
    const std::lock_guard lock(mutex);
    if (!written) ++dropped;
    bytes -= line.size();
    if (bytes == 0 && unreported > 0) {
      add(fmt::format("{} lines were dropped, because this output was not read in time.\n",
                      std::exchange(unreported, 0)));
    }
    if (bytes == 0) emptied.notify_all();
  }

  const int descriptor;
  boost::asio::thread_pool pool{0};
  std::mutex mutex;
  std::condition_variable emptied;
  std::size_t bytes = 0;  // of the lines that are not written yet
  std::uint64_t dropped = 0;
  std::uint64_t unreported = 0;
};

LineWriter::LineWriter(int descriptor) : queue_(std::make_shared<Queue>(descriptor)) {
  // A pool joins its own threads when it is destroyed. This detached one keeps the pool alive.
  std::thread([queue = queue_] {
    pthread_setname_np(pthread_self(), "coil-log");
    queue->pool.attach();
  }).detach();
}

void LineWriter::write(std::string line) {
  const std::lock_guard lock(queue_->mutex);
  if (queue_->bytes + line.size() <= kMaxWaitingBytes) return queue_->add(std::move(line));
  ++queue_->dropped;
  ++queue_->unreported;
}

void LineWriter::flush(Clock::duration timeout) {
  std::unique_lock lock(queue_->mutex);
  queue_->emptied.wait_for(lock, timeout, [this] { return queue_->bytes == 0; });
}

std::uint64_t LineWriter::dropped_lines() const {
  const std::lock_guard lock(queue_->mutex);
  return queue_->dropped;
}

}  // namespace coil::server
