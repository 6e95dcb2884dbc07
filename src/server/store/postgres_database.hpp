// Coil's tables on a PostgreSQL server: creating, upgrading, and moving in from SQLite.
#pragma once

#include "server/store/database.hpp"
#include "server/store/migrations.hpp"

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

  // Every row of every table, or nothing. It must hold no data yet. Gives the number of rows.
  std::int64_t take_all_of(Sql& sqlite);

 private:
  std::size_t checked_version(Sql& sql) const;

  std::string url_;
  std::string name_;
  Migrations migrations_;
};

}  // namespace coil::server
