#include "server/store/store.hpp"

#include <algorithm>

#include <pthread.h>
#include <unistd.h>

namespace coil::server {

Store::Store(const Connect& connect, const Options& options) {
  // All first, so that one that fails leaves no thread behind.
  std::vector<std::unique_ptr<Sql>> connections(options.threads);
  std::ranges::generate(connections, connect);
  for (std::unique_ptr<Sql>& connection : connections) {
    threads_.emplace_back([this, options, sql = std::move(connection)] {
      pthread_setname_np(pthread_self(), options.thread_name);
      // On Linux this is the thread's alone.
      std::ignore = nice(options.niceness);
      work(*sql);
    });
  }
}

bool Store::post(Job job) {
  const std::lock_guard lock(mutex_);
  if (stopping_) return false;
  const Clock::time_point now = Clock::now();
  if (!jobs_.empty() && now - jobs_.front().since > std::chrono::seconds(30)) {
    throw StoreError(StoreError::Kind::kOther, "Requests have waited 30 seconds for it");
  }
  jobs_.push_back({std::move(job), now});
  wake_.notify_one();
  return true;
}

void Store::stop() {
  {
    const std::lock_guard lock(mutex_);
    stopping_ = true;
  }
  wake_.notify_all();
  threads_.clear();
  jobs_.clear();
}

void Store::work(Sql& sql) {
  while (true) {
    std::unique_lock lock(mutex_);
    wake_.wait(lock, [this] { return stopping_ || !jobs_.empty(); });
    if (stopping_) return;
    const Job job = std::move(jobs_.front().job);
    jobs_.pop_front();
    lock.unlock();
    job(sql);
  }
}

}  // namespace coil::server
