// The way to the database for threads that must not wait: workers, each with its own connection.
#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <memory>
#include <mutex>
#include <thread>
#include <vector>

#include "server/base/clock.hpp"
#include "server/store/sql.hpp"

namespace coil::server {

using Connect = std::function<std::unique_ptr<Sql>()>;

class Store {
 public:
  using Job = std::function<void(Sql&)>;

  struct Options {
    const char* thread_name;
    int threads;
    int niceness = 0;
  };

  Store(const Connect& connect, const Options& options);
  ~Store() { stop(); }

  // From any thread. A job must not throw. Each stands for an open request, so the limit on
  // connections bounds the queue. False, after stop(). Throws StoreError while the workers are
  // stuck, as on a disk that hangs.
  bool post(Job job);
  // Finishes the jobs that have begun, and drops the rest.
  void stop();

 private:
  struct Queued {
    Job job;
    Clock::time_point since;
  };

  void work(Sql& sql);

  std::mutex mutex_;
  std::condition_variable wake_;
  std::deque<Queued> jobs_;
  bool stopping_ = false;
  std::vector<std::jthread> threads_;
};

}  // namespace coil::server
