// `coil replay check`, on files of this build and of others.
#include <fstream>

#include <boost/json/parse.hpp>
#include <gmock/gmock.h>

#include "replay/file.hpp"
#include "tests/peer/process.hpp"

namespace coil::cli {
namespace {

using testing::HasSubstr;

constexpr const char* kSameRound = "bench match --mode hill --bots 8 --seconds 30 --json";

std::string contents_of(const std::string& path) {
  std::ifstream file(path, std::ios::binary);
  return {std::istreambuf_iterator<char>(file), {}};
}

boost::json::value report_of(const std::string& arguments) {
  peer::Process process(arguments);
  const std::string output = process.read_output();
  EXPECT_EQ(process.wait_for_exit(), 0) << output;
  return boost::json::parse(output);
}

std::string complaint_of(const std::string& arguments) {
  peer::Process process(arguments);
  std::string output = process.read_output();
  EXPECT_EQ(process.wait_for_exit(), 1) << output;
  return output;
}

TEST(ReplayCheck, EndsOnTheTickAndHashOfTheRecordedRound) {
  const TempFolder folder;
  const std::string path = folder.path + "/round.coil";
  const boost::json::value live = report_of(kSameRound + (" --record " + path));
  EXPECT_EQ(live, report_of(kSameRound));
  const boost::json::value checked = report_of("replay check --json " + path);
  EXPECT_EQ(checked.at("hash"), live.at("hash"));
  EXPECT_EQ(checked.at("ticks"), live.at("ticks"));
}

TEST(ReplayCheck, PlaysAFileOfABuildWhoseMovementDiffersAsThatBuildDid) {
  const std::string made = COIL_SOURCE_DIR "/build/wasm/other_build";
  const boost::json::value hash(contents_of(made + ".hash"));
  ASSERT_NE(hash, "") << "Run: cmake --build build/wasm --target other_build_replay";
  EXPECT_EQ(report_of("replay check --json " + made + ".coil").at("hash"), hash);
}

// The file was made once and never changes. If this fails, the replays that people have kept are
// lost.
TEST(ReplayCheck, PlaysAFileOfTheFirstFormat) {
  EXPECT_EQ(
      report_of("replay check --json " COIL_SOURCE_DIR "/tests/replay/format_1.coil").at("hash"),
      "912763aa79e17a97");
}

TEST(ReplayCheck, NamesWhatIsWrongWithAFile) {
  const TempFolder folder;
  const std::string whole = contents_of(COIL_SOURCE_DIR "/tests/replay/format_1.coil");
  const auto check = [&](const std::string& bytes) {
    return complaint_of("replay check " + folder.write("file", bytes));
  };
  EXPECT_THAT(check("name,score\n"), HasSubstr("not a Coil replay"));
  EXPECT_THAT(check(whole.substr(0, 100)), HasSubstr("cut off"));
  EXPECT_THAT(check(whole.substr(0, whole.size() - 1)), HasSubstr("cut off"));
  EXPECT_THAT(check(std::string(whole).replace(100, 4, "oops")), HasSubstr("damaged"));
  EXPECT_THAT(check(std::string(whole).replace(whole.size() - 100, 4, "oops")),
              HasSubstr("Cannot play"));
  EXPECT_THAT(complaint_of("replay check /dev/zero"), HasSubstr("at most"));
  EXPECT_THAT(complaint_of("replay check " + folder.path + "/absent"), HasSubstr("No such file"));
  EXPECT_THAT(complaint_of(kSameRound + (" --record " + folder.path)), HasSubstr("Cannot write"));
}

TEST(ReplayCheck, StopsAModuleThatNeverEnds) {
  const TempFolder folder;
  const std::string whole = contents_of(COIL_SOURCE_DIR "/tests/replay/format_1.coil");
  const auto file = std::get<replay::File>(replay::read_file(replay::bytes_of(whole)));
  const std::string path = folder.write("file", whole.substr(0, whole.size() - file.module.size()));
  // (memory 1) (func $forever (loop (br 0))) (start $forever)
  const std::string module =
      R"(\0asm\1\0\0\0\1\4\1\140\0\0\3\2\1\0\5\3\1\0\1\10\1\0\12\11\1\7\0\3\100\14\0\13\13)";
  peer::Process check("replay check " + path, "printf '" + module + "' | gzip >>" + path + ';');
  EXPECT_THAT(check.read_output(), HasSubstr("does not end"));
  EXPECT_EQ(check.wait_for_exit(), 1);
}

}  // namespace
}  // namespace coil::cli
