#include "server/base/thread_workers.hpp"

#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/task_arena.h>

#include "server/base/cores.hpp"

namespace coil::server {

struct ThreadWorkers::Arena : tbb::task_arena {
  using task_arena::task_arena;
};

ThreadWorkers::ThreadWorkers(int most)
    : count_(std::min(most, usable_cores())), arena_(std::make_unique<Arena>(count_)) {}

ThreadWorkers::~ThreadWorkers() = default;

void ThreadWorkers::run(std::size_t tasks, const Task& task) {
  arena_->execute([&] {
    tbb::parallel_for(std::size_t{0}, tasks, [&](std::size_t index) {
      task(index, tbb::this_task_arena::current_thread_index());
    });
  });
}

}  // namespace coil::server
