// Coil's tables on a PostgreSQL server: creating, upgrading, and copying data from SQLite.
#pragma once

#include "server/store/database.hpp"
#include "server/store/migrations.hpp"
#include "server/store/sqlite.hpp"

namespace coil::server {

class PostgresDatabase final : public Database {
 public:
  // Throws StartError for a URL that cannot be read.
  explicit PostgresDatabase(std::string url, Migrations migrations = postgres_migrations());

  void prepare() override;
  void check() const override;
  bool exists() const override;
  std::unique_ptr<Sql> connect() const override;
  std::string name() const override { return name_; }

  // Copies every table in one transaction, and returns the number of rows. Throws StartError if
  // this database already holds data.
  std::int64_t copy_from_sqlite(Sqlite& sqlite);

 private:
  std::size_t checked_version(Sql& sql) const;

  std::string url_;
  std::string name_;
  Migrations migrations_;
};

}  // namespace coil::server
