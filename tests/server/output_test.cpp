// Output that nobody reads, and a stop that does not end.
#include <array>

#include <fcntl.h>
#include <gmock/gmock.h>
#include <unistd.h>

#include "net/descriptor.hpp"
#include "server/base/line_writer.hpp"
#include "server/base/stop_signals.hpp"

namespace coil::server {
namespace {

TEST(LineWriters, DropAndCountWholeLinesWhileNobodyReadsAndThenSayHowMany) {
  for (const int flags : {0, O_NONBLOCK}) {
    std::array<int, 2> ends{};
    ASSERT_EQ(pipe2(ends.data(), O_CLOEXEC), 0);
    const net::Descriptor reading(ends[0]);
    const net::Descriptor writing(ends[1]);
    fcntl(writing.number(), F_SETFL, flags);
    LineWriter writer(writing.number());
    const std::string line = std::string(1023, 'x') + '\n';
    const std::size_t lines = 3 * LineWriter::kMaxWaitingBytes / line.size();
    for (std::size_t i = 0; i < lines; ++i) {
      writer.write(line);
    }
    writer.flush(std::chrono::milliseconds(1));
    const std::uint64_t dropped = writer.dropped_lines();
    ASSERT_GT(dropped, 0);

    std::string output;
    for (std::array<char, 4096> chunk{}; !output.ends_with("in time.\n");) {
      output.append(chunk.data(), read(reading.number(), chunk.data(), chunk.size()));
    }
    EXPECT_THAT(output.substr((lines - dropped) * line.size()),
                testing::StartsWith(std::to_string(dropped) + " lines were dropped"));
    writer.flush(std::chrono::minutes(1));
  }
}

TEST(StopSignalsDeathTest, EndAProcessWhoseStopHangs) {
  GTEST_FLAG_SET(death_test_style, "threadsafe");
  const auto hang_while_stopping = [] {
    StopSignals signals(std::chrono::milliseconds(1));
    kill(getpid(), SIGTERM);
    signals.wait();
    pause();
  };
  EXPECT_EXIT(hang_while_stopping(), testing::ExitedWithCode(1), "did not stop within");
}

}  // namespace
}  // namespace coil::server
