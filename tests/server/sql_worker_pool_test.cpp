// The database's worker threads: their connections, the queue's limit, and stopping.
#include "server/store/sql_worker_pool.hpp"

#include <array>
#include <latch>
#include <set>
#include <thread>

#include <gmock/gmock.h>
#include <pthread.h>
#include <unistd.h>

#include "tests/peer/peer.hpp"
#include "tests/test_database.hpp"

namespace coil::server {
namespace {

class SqlWorkers : public testing::Test {
 protected:
  SqlWorkers() { store.database->prepare(); }

  // Returns once a thread of the pool is busy. It stays busy until `release` is counted down.
  void occupy(SqlWorkerPool& pool) {
    pool.post([this](Sql& /*sql*/) {
      occupied.count_down();
      release.wait();
      finished = true;
    });
    occupied.wait();
  }

  TestDatabase store;
  const Connect connect = [this] { return store.database->connect(); };
  std::latch occupied{1};
  std::latch release{1};
  std::atomic<bool> finished = false;
};

TEST_F(SqlWorkers, EachThreadHasItsOwnConnectionAndTheGivenNameAndNiceness) {
  constexpr int kThreads = 3;
  const int expected_niceness = std::min(nice(0) + 2, 19);
  std::array<Sql*, kThreads> connections{};
  std::latch all_running(kThreads + 1);
  SqlWorkerPool pool(connect, {"coil-test", kThreads, 2});
  for (Sql*& connection : connections) {
    pool.post([&](Sql& sql) {
      connection = &sql;
      std::array<char, 16> name{};
      pthread_getname_np(pthread_self(), name.data(), name.size());
      EXPECT_STREQ(name.data(), "coil-test");
      EXPECT_EQ(nice(0), expected_niceness);
      EXPECT_EQ(sql.number("SELECT 7"), 7);
      all_running.arrive_and_wait();
    });
  }
  all_running.arrive_and_wait();
  EXPECT_THAT(std::set(connections.begin(), connections.end()), testing::SizeIs(kThreads));
}

TEST_F(SqlWorkers, AStopFinishesTheRunningJobAndDestroysTheQueuedOnes) {
  SqlWorkerPool pool(connect, {"coil-test", 1});
  occupy(pool);
  const auto runs = std::make_shared<int>(0);
  const auto post = [&] { return pool.post([runs](Sql& /*sql*/) { ++*runs; }); };
  EXPECT_TRUE(post());
  std::jthread stopper([&] { pool.stop(); });
  EXPECT_TRUE(peer::eventually([&] { return !post(); }));
  release.count_down();
  stopper.join();
  EXPECT_TRUE(finished);
  EXPECT_EQ(*runs, 0);
  EXPECT_EQ(runs.use_count(), 1);
}

TEST_F(SqlWorkers, JobsAreRefusedOnlyWhileAQueuedOneHasWaitedTooLong) {
  std::latch dequeued(1);
  SqlWorkerPool pool(connect, {"coil-test", 1, 0, std::chrono::seconds(0)});
  occupy(pool);
  EXPECT_TRUE(pool.post([&](Sql& /*sql*/) { dequeued.count_down(); }));
  std::this_thread::sleep_for(std::chrono::milliseconds(1));
  EXPECT_THROW(pool.post([](Sql& /*sql*/) {}), StoreError);
  release.count_down();
  dequeued.wait();
  EXPECT_TRUE(pool.post([](Sql& /*sql*/) {}));
}

}  // namespace
}  // namespace coil::server
