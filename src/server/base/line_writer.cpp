#include "server/base/line_writer.hpp"

#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>
#include <utility>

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
  [[noreturn]] void run(int descriptor) {
    pthread_setname_np(pthread_self(), "coil-log");
    std::unique_lock lock(mutex);
    while (true) {
      changed.wait(lock, [this] { return !lines.empty(); });
      const std::string& line = lines.front();  // adding to a deque moves no element
      lock.unlock();
      const bool written = write_whole_line(descriptor, line);
      lock.lock();
      if (!written) ++dropped;
      bytes -= line.size();
      lines.pop_front();
      if (lines.empty() && unreported > 0) {
        add(fmt::format("{} lines were dropped, because this output was not read in time.\n",
                        std::exchange(unreported, 0)));
      }
      if (lines.empty()) changed.notify_all();
    }
  }

  // It needs the lock.
  void add(std::string line) {
    bytes += line.size();
    lines.push_back(std::move(line));
    changed.notify_all();
  }

  std::mutex mutex;
  std::condition_variable changed;
  std::deque<std::string> lines;
  std::size_t bytes = 0;
  std::uint64_t dropped = 0;
  std::uint64_t unreported = 0;
};

LineWriter::LineWriter(int descriptor) : queue_(std::make_shared<Queue>()) {
  std::thread(&Queue::run, queue_, descriptor).detach();
}

void LineWriter::write(std::string line) {
  const std::lock_guard lock(queue_->mutex);
  if (queue_->bytes + line.size() <= kMaxWaitingBytes) return queue_->add(std::move(line));
  ++queue_->dropped;
  ++queue_->unreported;
}

void LineWriter::flush(Clock::duration timeout) {
  std::unique_lock lock(queue_->mutex);
  queue_->changed.wait_for(lock, timeout, [this] { return queue_->lines.empty(); });
}

std::uint64_t LineWriter::dropped_lines() const {
  const std::lock_guard lock(queue_->mutex);
  return queue_->dropped;
}

}  // namespace coil::server
