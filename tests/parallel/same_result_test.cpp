// A tick gives the same result on any number of threads. These also run under ThreadSanitizer.
#include <thread>

#include <gtest/gtest.h>

#include "load/local_load.hpp"

namespace coil {
namespace {

// Plain threads, because ThreadSanitizer cannot see how oneTBB's threads hand over their work.
class PlainThreads final : public engine::Workers {
 public:
  explicit PlainThreads(int threads) : count_(threads) {}

  int count() const override { return count_; }

  // The tasks are dealt out from the last, so that every thread gets some, and in an unusual order.
  void run(std::size_t tasks, const Task& task) override {
    std::vector<std::jthread> threads;
    threads.reserve(count_);
    for (int worker = 0; worker < count_; ++worker) {
      threads.emplace_back([&, worker] {
        for (std::size_t turn = worker; turn < tasks; turn += count_) {
          task(tasks - 1 - turn, worker);
        }
      });
    }
    tasks_run += tasks;
  }

  std::size_t tasks_run = 0;

 private:
  int count_;
};

TEST(Threads, ChangeNothingInARoomOrInWhatItSends) {
  const auto play = [](engine::Workers* workers) {
    load::LocalLoad load(200, workers);
    for (int tick = 0; tick < 90; ++tick) {
      load.serve();
      load.play();
    }
    EXPECT_GT(load.counters().deaths, 0);
    EXPECT_EQ(load.faults().desyncs, 0);
    return std::tuple(load.room().match().hash(), load.room().counters().bytes_sent);
  };
  PlainThreads three(3);
  EXPECT_EQ(play(&three), play(nullptr));
  EXPECT_GT(three.tasks_run, 0);
}

TEST(Threads, ChangeNothingAmongBots) {
  const auto play = [](engine::Workers* workers) {
    match::MatchOptions options{.capacity = 200, .bots = {.count = 200}};
    options.rules.world_area_per_snake = 0.3F;
    match::Match match(options, 1);
    for (int tick = 0; tick < 200; ++tick) {
      match.step({}, nullptr, workers);
    }
    return match.hash();
  };
  PlainThreads two(2);
  EXPECT_EQ(play(&two), play(nullptr));
}

}  // namespace
}  // namespace coil
