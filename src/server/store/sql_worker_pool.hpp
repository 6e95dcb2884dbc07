// A thread pool for database work. Each of its threads has its own connection.
#pragma once

#include <functional>
#include <memory>
#include <mutex>
#include <queue>
#include <vector>

#include <boost/asio/thread_pool.hpp>

#include "server/base/clock.hpp"
#include "server/store/sql.hpp"

namespace coil::server {

using Connect = std::function<std::unique_ptr<Sql>()>;

class SqlWorkerPool {
 public:
  using Job = std::function<void(Sql&)>;

  struct Options {
    const char* thread_name;
    int threads;
    int niceness = 0;
    std::chrono::seconds max_queue_wait{30};
  };

  SqlWorkerPool(const Connect& connect, const Options& options);
  ~SqlWorkerPool() { stop(); }

  // Queues a job, from any thread. A job must not throw. Each job belongs to an open request, so
  // the limit on connections bounds the queue. Returns false after stop(). Throws StoreError while
  // a queued job has waited longer than `max_queue_wait`, for example because the disk hangs.
  bool post(Job job);
  // Waits for the running jobs, destroys the queued ones, and closes the connections.
  void stop();

 private:
  void run_unless_stopping(const Job& job);

  const std::chrono::seconds max_queue_wait_;
  std::vector<std::unique_ptr<Sql>> connections_;
  std::mutex mutex_;
  std::queue<Clock::time_point> queued_at_;  // one entry for each job that has not started
  bool stopping_ = false;
  boost::asio::thread_pool pool_;
};

}  // namespace coil::server
