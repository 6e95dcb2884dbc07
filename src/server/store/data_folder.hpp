// The folder that holds the SQLite database: locking, creating, upgrading, backing up, restoring.
#pragma once

#include <filesystem>
#include <memory>
#include <optional>

#include "net/descriptor.hpp"
#include "server/store/database.hpp"
#include "server/store/migrations.hpp"

namespace coil::server {

// Each call throws StartError, worded for the host, and then has changed no data.
class DataFolder final : public Database {
 public:
  explicit DataFolder(const std::filesystem::path& path,
                      Migrations migrations = sqlite_migrations());

  // Keeps other servers out while this exists. The kernel holds the lock, so a crash frees it.
  void lock();
  void prepare() override;
  bool exists() const override { return std::filesystem::exists(database_); }
  std::unique_ptr<Sql> connect() const override;
  std::string name() const override { return database_; }

  // Safe while a server runs.
  void back_up(const std::filesystem::path& copy) const;
  // Gives the folder in which the database that it replaces is kept, if there was one.
  std::optional<std::filesystem::path> restore(const std::filesystem::path& copy);

  const std::filesystem::path& database() const { return database_; }

 private:
  void create();
  void migrate(const std::filesystem::path& file, std::size_t from_version) const;
  std::size_t checked_version(const std::filesystem::path& file) const;

  std::filesystem::path path_;
  std::filesystem::path database_;
  Migrations migrations_;
  std::optional<net::Descriptor> lock_;
};

}  // namespace coil::server
