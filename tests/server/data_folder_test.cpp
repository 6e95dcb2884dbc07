// Opening, upgrading and backing up the data folder, and refusing one that is not sound.
#include "server/store/data_folder.hpp"

#include <gmock/gmock.h>

#include "server/base/start_error.hpp"
#include "server/store/accounts.hpp"
#include "server/store/sqlite.hpp"
#include "tests/peer/process.hpp"
#include "tests/temp_folder.hpp"

namespace coil::server {
namespace {

namespace fs = std::filesystem;

auto is_refused(const std::string& why) {
  return testing::ThrowsMessage<StartError>(testing::HasSubstr(why));
}

class DataFolders : public testing::Test {
 protected:
  DataFolders() {
    DataFolder folder(data.path);
    folder.prepare();
    add_account(*folder.connect(), {1, "Ada"});
  }

  void open(const Migrations& later = {}) const {
    Migrations steps = sqlite_migrations();
    steps.insert(steps.end(), later.begin(), later.end());
    DataFolder(data.path, steps).prepare();
  }

  TempFolder data;
  const std::string before_upgrade =
      data / ("before-upgrade-from-" + std::to_string(sqlite_migrations().size()) + ".db");
};

TEST_F(DataFolders, AreAccessibleOnlyToTheirOwner) {
  DataFolder fresh(data / "new/folder");
  fresh.prepare();
  fresh.back_up(data / "copy.db");
  for (const char* name : {"new/folder", "new/folder/coil.db", "copy.db"}) {
    EXPECT_EQ(fs::status(data / name).permissions() & ~fs::perms::owner_all, fs::perms::none);
  }
}

TEST_F(DataFolders, AnUpgradeIsBackedUpFirstAndAnOlderServerRefusesIt) {
  open({"UPDATE accounts SET name = 'Upgraded'"});
  EXPECT_EQ(find_account(*DataFolder(data.path).connect(), 1)->name, "Upgraded");
  const std::string upgraded = data.read("coil.db");
  EXPECT_THAT([&] { open(); }, is_refused("is from a newer Coil"));
  EXPECT_EQ(data.read("coil.db"), upgraded);

  DataFolder(data.path).restore(before_upgrade);
  open();
  EXPECT_EQ(find_account(*DataFolder(data.path).connect(), 1)->name, "Ada");
}

TEST_F(DataFolders, ADryRunOfAnImportUpgradesNothing) {
  DataFolder(data / "old", {sqlite_migrations().front()}).prepare();
  const std::string before = data.read("old/coil.db");
  peer::Process dry_run("import --dry-run " COIL_SOURCE_DIR "/tests/cli/accounts.json --data " +
                        data / "old");
  EXPECT_EQ(dry_run.wait_for_exit(), 0);
  EXPECT_TRUE(data.read("old/coil.db") == before);
  EXPECT_FALSE(fs::exists(data / "old/before-upgrade-from-1.db"));
}

TEST_F(DataFolders, AnUpgradeThatFailsChangesNothing) {
  EXPECT_THAT([&] { open({"DELETE FROM accounts", "NOT SQL"}); }, is_refused("syntax error"));
  open();
  EXPECT_TRUE(find_account(*DataFolder(data.path).connect(), 1));
}

TEST_F(DataFolders, AreNotUpgradedOrRestoredUnderARunningServer) {
  DataFolder running(data.path);
  running.lock();
  open();
  EXPECT_THAT([&] { open({"SELECT 1"}); }, is_refused("Another Coil server"));
  running.back_up(data / "copy.db");
  EXPECT_THAT([&] { DataFolder(data.path).restore(data / "copy.db"); },
              is_refused("Another Coil server"));
}

TEST_F(DataFolders, ADamagedDatabaseIsRefusedAndLeftAsItIs) {
  const std::string sound = data.read("coil.db");
  std::string scribbled = sound;
  scribbled.replace(3 * 4096, 4096, 4096, 'x');
  for (const std::string& bytes :
       {std::string(), std::string(5000, 'x'), sound.substr(0, sound.size() / 2), scribbled}) {
    data.write("coil.db", bytes);
    EXPECT_THAT([&] { open(); }, is_refused("is damaged")) << bytes.size();
    EXPECT_TRUE(data.read("coil.db") == bytes);
  }
  Sqlite(data.write("coil.db", "")).run_script("CREATE TABLE recipes (name)");
  EXPECT_THAT([&] { open(); }, is_refused("not Coil's database"));

  fs::remove(data / "coil.db");
  data.write("coil.db-wal", "the latest writes");
  EXPECT_THAT([&] { open(); }, is_refused("it is missing"));
  fs::rename(data / "coil.db-wal", data / "replaced-1");
  EXPECT_THAT([&] { open(); }, is_refused("it is missing"));
  EXPECT_FALSE(fs::exists(data / "coil.db"));
}

TEST_F(DataFolders, ABackupReplacesOnlyAnEarlierOneAndOnlyASoundOneIsRestored) {
  DataFolder folder(data.path);
  folder.back_up(data / "copy.db");
  folder.back_up(data / "copy.db");
  DataFolder(data / "second").prepare();
  for (const std::string& other :
       {data / "coil.db", data / "second/coil.db", data.write("notes.txt", "mine")}) {
    EXPECT_THAT([&] { folder.back_up(other); }, is_refused("not an earlier backup"));
  }
  EXPECT_THAT([&] { folder.back_up(data / "none/copy.db"); }, is_refused("No such file"));
  EXPECT_THAT([&] { DataFolder(data / "none").back_up(data / "b"); }, is_refused("no database"));
  EXPECT_THAT([&] { folder.restore(data / "notes.txt"); }, is_refused("is damaged"));
  EXPECT_EQ(data.read("notes.txt"), "mine");
  EXPECT_TRUE(find_account(*folder.connect(), 1));
}

TEST_F(DataFolders, NoConnectionCheckpointsByItselfOrBesideAWriter) {
  const DataFolder folder(data.path);
  const auto writer = folder.open();
  const auto checkpointer = folder.open();
  const std::string before = data.read("coil.db");
  // SQLite's own checkpoint would come after 1,000 pages.
  writer->run("INSERT INTO facts VALUES ('long', $1)", {std::string(5'000'000, 'x')});
  folder.shorten_waits();
  {
    const Transaction writing(*writer);
    EXPECT_THROW(checkpointer->checkpoint(), StoreError);
  }
  EXPECT_EQ(fs::file_size(data / "coil.db"), before.size());

  DataFolder(data.path).open()->checkpoint();
  EXPECT_GT(fs::file_size(data / "coil.db"), 5'000'000);
  EXPECT_LT(fs::file_size(data / "coil.db-wal"), 5000);
}

TEST_F(DataFolders, ADeletionThatAReaderHeldUpIsPurgedByTheNextCheckpoint) {
  const DataFolder folder(data.path);
  const auto sql = folder.open();
  const auto reader = folder.open();
  const auto files = [&] { return data.read("coil.db") + data.read("coil.db-wal"); };
  add_account(*sql, {2, "Bartholomew"});
  reader->run_script("BEGIN; SELECT * FROM accounts");
  Transaction deleting(*sql);
  delete_account(*sql, 2);
  deleting.commit();
  EXPECT_NE(files().find("Bartholomew"), std::string::npos);

  reader->commit();
  sql->checkpoint();
  EXPECT_EQ(files().find("Bartholomew"), std::string::npos);
}

}  // namespace
}  // namespace coil::server
