#include "server/store/backups.hpp"

#include <gmock/gmock.h>

#include "server/store/accounts.hpp"
#include "server/store/data_folder.hpp"
#include "tests/temp_folder.hpp"

namespace coil::server {
namespace {

constexpr UnixTime kNewYear = 1'798'761'600;

std::set<std::string> files_in(const std::string& folder) {
  std::set<std::string> names;
  for (const auto& entry : std::filesystem::directory_iterator(folder)) {
    names.insert(entry.path().filename());
  }
  return names;
}

TEST(Backups, RotateWhenDueAndTouchNoOtherFile) {
  const TempFolder data;
  DataFolder folder(data.path);
  folder.prepare();
  add_account(*folder.connect(), {1, "Ada"});
  const Settings settings{.data = data.path, .backup = {.hours = 2, .keep = 2}};
  back_up_if_due(settings, kNewYear + 100 * kDaySeconds);
  data.write("backups/coil-mine.db", "mine");
  for (int hour = 0; hour <= 5; ++hour) {
    back_up_if_due(settings, kNewYear + hour * 3600);
  }
  EXPECT_THAT(files_in(data / "backups"),
              testing::ElementsAre("coil-2027-01-01-020000Z.db", "coil-2027-01-01-040000Z.db",
                                   "coil-2027-04-11-000000Z.db", "coil-mine.db"));

  const TempFolder elsewhere;
  DataFolder restored(elsewhere.path);
  restored.restore(data / "backups/coil-2027-01-01-040000Z.db");
  EXPECT_EQ(find_account(*restored.connect(), 1)->name, "Ada");
}

TEST(Backups, OfADamagedDatabasePushNoSoundOneOut) {
  const TempFolder data;
  DataFolder(data.path).prepare();
  const Settings settings{.data = data.path, .backup = {.hours = 1, .keep = 1}};
  back_up_if_due(settings, kNewYear);
  data.write("coil.db", std::string(5000, 'x'));
  EXPECT_ANY_THROW(back_up_if_due(settings, kNewYear + kDaySeconds));
  EXPECT_THAT(files_in(data / "backups"), testing::ElementsAre("coil-2027-01-01-000000Z.db"));
}

}  // namespace
}  // namespace coil::server
