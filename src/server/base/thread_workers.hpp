// Lends a loop several threads, from oneTBB's pool.
#pragma once

#include <memory>

#include "engine/workers.hpp"

namespace coil::server {

// One thread uses it, and is one of the workers. The others start when they are first needed.
class ThreadWorkers final : public engine::Workers {
 public:
  // There are no more than the process has cores.
  explicit ThreadWorkers(int most);
  ~ThreadWorkers() override;

  int count() const override { return count_; }
  void run(std::size_t tasks, const Task& task) override;

 private:
  struct Arena;

  int count_;
  std::unique_ptr<Arena> arena_;
};

}  // namespace coil::server
