// What a running server shows of its backups and its disk.
#include "tests/server/measured_server.hpp"

namespace coil::server {
namespace {

class Upkeep : public MeasuredServer {
 protected:
  // The first figures on the console's dashboard.
  peer::Reply dashboard() const {
    peer::Browser admin(port);
    admin.post("/api/setup",
               {{"token", server->setup_token()}, {"name", "Root"}, {"password", peer::kPassword}});
    return peer::Events(admin, "/api/admin/dashboard").next();
  }
};

TEST_F(Upkeep, ABackupIsMadeByDefaultAndItsAgeShows) {
  start_with_metrics({});
  ASSERT_TRUE(comes_true([&] {
    const double age = metric("coil_backup_age_seconds");
    return age >= 0 && age < 3600;
  }));
  EXPECT_FALSE(std::filesystem::is_empty(data / "backups"));
  EXPECT_EQ(metric("coil_backup_failed"), 0);
  EXPECT_GT(metric("coil_disk_free_bytes"), 0);
  EXPECT_LT(std::stoi(dashboard().json("backup/age_seconds")), 3600);
}

TEST_F(Upkeep, ABackupThatFailsShows) {
  start_with_metrics({{"backup.folder", data.write("not-a-folder", "")}});
  ASSERT_TRUE(comes_true([&] { return metric("coil_backup_failed") == 1; }));
  EXPECT_EQ(metric("coil_backup_age_seconds"), std::numeric_limits<double>::infinity());
  EXPECT_THAT(dashboard().json("backup/failure"), testing::HasSubstr("not-a-folder"));
}

}  // namespace
}  // namespace coil::server
