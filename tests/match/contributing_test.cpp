// The code that CONTRIBUTING.md shows is code that the build compiles.
#include <fstream>
#include <sstream>

#include <gmock/gmock.h>

namespace coil::match {
namespace {

std::string without_indentation(const std::string& path) {
  std::ifstream file(COIL_SOURCE_DIR "/" + path);
  std::string text;
  for (std::string line; std::getline(file >> std::ws, line);) {
    text += line + '\n';
  }
  return text;
}

TEST(Contributing, QuotesEachFileAsItIs) {
  std::istringstream page(without_indentation("CONTRIBUTING.md"));
  int quotes = 0;
  for (std::string line; std::getline(page, line);) {
    if (line != "```cpp") continue;
    std::string comment;
    std::string code;
    std::getline(page, comment);
    std::getline(page, code, '`');
    EXPECT_THAT(without_indentation(comment.substr(3)), ::testing::HasSubstr(code));
    ++quotes;
  }
  EXPECT_EQ(quotes, 6);
}

}  // namespace
}  // namespace coil::match
