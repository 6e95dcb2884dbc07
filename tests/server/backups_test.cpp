#include "server/store/backups.hpp"

#include <gmock/gmock.h>
#include <sys/resource.h>

#include "server/store/accounts.hpp"
#include "server/store/data_folder.hpp"
#include "server/store/folder_maintenance.hpp"
#include "tests/damaged_index.hpp"
#include "tests/peer/peer.hpp"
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
  Backups backups(folder, {.hours = 2, .keep = 2});
  backups.update(kNewYear + 100 * kDaySeconds);
  data.write("backups/coil-mine.db", "mine");
  data.write("backups/coil-2026-12-31-000000Z.db.77.part", "from a server that was killed");
  for (int hour = 0; hour <= 5; ++hour) {
    backups.update(kNewYear + hour * 3600);
  }
  EXPECT_EQ(backups.status()->newest_backup, kNewYear + 4 * 3600);
  EXPECT_THAT(files_in(data / "backups"),
              testing::ElementsAre("coil-2027-01-01-020000Z.db", "coil-2027-01-01-040000Z.db",
                                   "coil-2027-04-11-000000Z.db", "coil-mine.db"));

  const TempFolder elsewhere;
  DataFolder restored(elsewhere.path);
  restored.restore(data / "backups/coil-2027-01-01-040000Z.db");
  EXPECT_EQ(find_account(*restored.connect(), 1)->name, "Ada");
}

TEST(Backups, RunAtALowerPriorityThanTheOtherThreads) {
  const TempFolder data;
  DataFolder folder(data.path);
  folder.prepare();
  const int usual = getpriority(PRIO_PROCESS, 0);
  const FolderMaintenance maintenance(folder, {});
  ASSERT_TRUE(peer::eventually([&] { return maintenance.status().has_value(); }));
  std::map<std::string, int> niceness;
  for (const std::string& id : files_in("/proc/self/task")) {
    std::string name;
    std::ifstream("/proc/self/task/" + id + "/comm") >> name;
    niceness[name] = getpriority(PRIO_PROCESS, std::stoi(id));
  }
  EXPECT_EQ(niceness["coil-backup"], std::min(usual + 10, 19));
  EXPECT_EQ(getpriority(PRIO_PROCESS, 0), usual);
}

TEST(Backups, RotationAlsoDeletesAnOldCopyFromBeforeAnUpgrade) {
  const TempFolder data;
  DataFolder folder(data.path);
  folder.prepare();
  const std::string copy = data.write("before-upgrade-from-2.db", "deleted accounts");
  Backups backups(folder, {.hours = 1, .keep = 2});
  backups.update(kNewYear);
  backups.update(kNewYear + 3600);
  EXPECT_TRUE(std::filesystem::exists(copy));
  backups.update(kNewYear + 7200);
  EXPECT_FALSE(std::filesystem::exists(copy));
}

TEST(Backups, AFailedBackupDeletesNoGoodOneAndIsRetried) {
  const TempFolder data;
  DataFolder folder(data.path);
  folder.prepare();
  add_account(*folder.connect(), {1, "Adelheid"});
  Backups backups(folder, {.hours = 1, .keep = 1});
  backups.update(kNewYear);
  const std::string sound = data.read("coil.db");
  for (const std::string& damaged : {std::string(5000, 'x'), with_damaged_index(sound)}) {
    data.write("coil.db", damaged);
    Backups restarted(folder, {.hours = 1, .keep = 1});
    restarted.update(kNewYear + kDaySeconds);
    EXPECT_THAT(restarted.status()->backup_failure, testing::HasSubstr("is damaged"));
    EXPECT_EQ(restarted.status()->newest_backup, kNewYear);
    EXPECT_THAT(files_in(data / "backups"), testing::ElementsAre("coil-2027-01-01-000000Z.db"));
  }

  backups.update(kNewYear + kDaySeconds);
  data.write("coil.db", sound);
  backups.update(kNewYear + kDaySeconds + 599);
  EXPECT_NE(backups.status()->backup_failure, "");
  backups.update(kNewYear + kDaySeconds + 600);
  EXPECT_EQ(backups.status()->backup_failure, "");
  EXPECT_THAT(files_in(data / "backups"), testing::ElementsAre("coil-2027-01-02-001000Z.db"));
}

}  // namespace
}  // namespace coil::server
