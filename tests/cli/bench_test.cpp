// `coil bench`, as its own process.
#include <boost/json/parse.hpp>
#include <gtest/gtest.h>

#include "tests/peer/process.hpp"

namespace coil::cli {
namespace {

using peer::Process;
TEST(Bench, ScoresEachLevelOfBot) {
  Process bench("bench bots --json --seed 3 --seconds 60");
  const boost::json::value report = boost::json::parse(bench.wait_for_line("kd"));
  EXPECT_EQ(bench.wait_for_exit(), 0);
  for (const char* level : {"easy", "medium", "hard"}) {
    const auto number = [&](const char* key) {
      return report.at(level).at(key).to_number<double>();
    };
    EXPECT_NEAR(number("kd"), number("kills") / std::max(number("deaths"), 1.0), 0.001) << level;
    EXPECT_LT(number("border_share"), 0.5) << level;
    EXPECT_GT(number("mass_mean"), 10) << level;
  }
  EXPECT_GT(report.at("easy").at("deaths").as_int64(), 0);
}

boost::json::value play_match(const std::string& arguments) {
  Process bench("bench match --mode free --seconds 20 --json " + arguments);
  const boost::json::value report = boost::json::parse(bench.wait_for_line("hash"));
  EXPECT_EQ(bench.wait_for_exit(), 0);
  return report;
}

TEST(Bench, PlaysTheSameMatchForTheSameSeedAndAnotherForAnother) {
  const boost::json::value first = play_match("--seed 5");
  EXPECT_EQ(first.at("ticks"), 600);
  EXPECT_EQ(play_match("--seed 5"), first);
  EXPECT_NE(play_match("--seed 6").at("hash"), first.at("hash"));
  EXPECT_EQ(play_match("--bots 1").at("winner"), "Bot 1");

  Process unknown("bench match --mode chess");
  EXPECT_FALSE(unknown.wait_for_line("free").empty());
  EXPECT_NE(unknown.wait_for_exit(), 0);
}

TEST(Bench, FillsGridsAndRefusesAnOddOne) {
  Process bench("bench grid --size 10 --games 5 --seed 7 --json");
  const boost::json::value report = boost::json::parse(bench.wait_for_line("steps_mean"));
  EXPECT_EQ(bench.wait_for_exit(), 0);
  EXPECT_EQ(report.at("lost"), 0);
  EXPECT_GT(report.at("steps_mean").to_number<double>(), 99);

  Process odd("bench grid --size 11");
  EXPECT_FALSE(odd.wait_for_line("must be even").empty());
  EXPECT_NE(odd.wait_for_exit(), 0);
}

}  // namespace
}  // namespace coil::cli
