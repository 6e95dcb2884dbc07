#include "server/store/sql_worker_pool.hpp"

#include <algorithm>
#include <latch>

#include <boost/asio/post.hpp>
#include <fmt/core.h>
#include <pthread.h>
#include <unistd.h>

namespace coil::server {
namespace {

thread_local Sql* worker_connection = nullptr;

}  // namespace

SqlWorkerPool::SqlWorkerPool(const Connect& connect, const Options& options)
    : max_queue_wait_(options.max_queue_wait),
      connections_(options.threads),
      pool_(options.threads) {
  std::ranges::generate(connections_, connect);
  // Asio has no hook for a thread's start. The latch makes each thread take exactly one setup job.
  const auto all_set_up = std::make_shared<std::latch>(options.threads);
  for (const std::unique_ptr<Sql>& connection : connections_) {
    boost::asio::post(pool_, [options, all_set_up, sql = connection.get()] {
      worker_connection = sql;
      pthread_setname_np(pthread_self(), options.thread_name);
      // On Linux, this changes only the calling thread.
      std::ignore = nice(options.niceness);
      all_set_up->arrive_and_wait();
    });
  }
}

bool SqlWorkerPool::post(Job job) {
  const std::lock_guard lock(mutex_);
  if (stopping_) return false;
  const Clock::time_point now = Clock::now();
  if (!queued_at_.empty() && now - queued_at_.front() > max_queue_wait_) {
    throw StoreError(StoreError::Kind::kOther, fmt::format("Requests have waited {} seconds for it",
                                                           max_queue_wait_.count()));
  }
  queued_at_.push(now);
  boost::asio::post(pool_, [this, job = std::move(job)] { run_unless_stopping(job); });
  return true;
}

// thread_pool::stop() would keep the queued jobs, and the requests that they own, until the pool is
// destroyed. So the threads empty the queue instead, and skip each job.
void SqlWorkerPool::stop() {
  {
    const std::lock_guard lock(mutex_);
    stopping_ = true;
  }
  pool_.join();
  connections_.clear();
}

void SqlWorkerPool::run_unless_stopping(const Job& job) {
  {
    const std::lock_guard lock(mutex_);
    queued_at_.pop();
    if (stopping_) return;
  }
  job(*worker_connection);
}

}  // namespace coil::server
