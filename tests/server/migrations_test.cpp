// The schema's steps, on a real database of either kind.
#include "server/store/migrations.hpp"

#include <gmock/gmock.h>

#include "server/store/data_folder.hpp"
#include "server/store/postgres_database.hpp"
#include "tests/server/database_schema.hpp"

namespace coil::server {
namespace {

TEST(StoredSchema, AnUpgradeFromEachEarlierVersionGivesTheFreshSchema) {
  const bool postgres = std::getenv("TEST_POSTGRES_URL") != nullptr;
  const std::set<std::string> fresh = fresh_schema(postgres);
  const Migrations all = postgres ? postgres_migrations() : sqlite_migrations();
  for (auto end = all.begin() + 1; end != all.end(); ++end) {
    const TempFolder folder;
    const std::string url = postgres ? new_postgres_database() : "";
    const auto schema_after = [&](const Migrations& steps) {
      std::unique_ptr<Database> database = std::make_unique<DataFolder>(folder.path, steps);
      if (postgres) database = std::make_unique<PostgresDatabase>(url, steps);
      database->prepare();
      return schema_of(*database->connect(), postgres);
    };
    EXPECT_NE(schema_after(Migrations(all.begin(), end)), fresh);
    EXPECT_THAT(schema_after(all), testing::ContainerEq(fresh));
  }
}

}  // namespace
}  // namespace coil::server
