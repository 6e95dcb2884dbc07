// The folder that holds the SQLite database: locking, creating, upgrading, backing up, restoring.
#pragma once

#include <filesystem>
#include <iosfwd>
#include <memory>
#include <optional>

#include "net/descriptor.hpp"
#include "server/store/database.hpp"
#include "server/store/migrations.hpp"
#include "server/store/sqlite.hpp"

namespace coil::server {

class AtomicFile;

// A call that fails changes no data, and throws StartError with a message for the host.
class DataFolder final : public Database {
 public:
  explicit DataFolder(const std::filesystem::path& path,
                      Migrations migrations = sqlite_migrations());

  // Locks out other servers until this object is destroyed or the process ends.
  void lock();
  void prepare() override;
  void check() const override;
  bool exists() const override { return std::filesystem::exists(database_); }
  std::unique_ptr<Sql> connect() const override { return open(); }
  std::unique_ptr<Sqlite> open() const;
  std::string name() const override { return database_; }

  // This is safe while a server runs. The copy gets a full integrity check, which covers indexes.
  void back_up(const std::filesystem::path& copy) const;
  // Returns the copy as an open file, which is already unlinked.
  std::ifstream back_up() const;
  // Returns the folder to which the previous database was moved, if there was one.
  std::optional<std::filesystem::path> restore(const std::filesystem::path& copy);
  std::optional<std::filesystem::path> restore(std::istream& copy);

  const std::filesystem::path& path() const { return path_; }
  const std::filesystem::path& database() const { return database_; }

 private:
  void create();
  void check_writable() const;
  void check_exists() const;
  void copy_checked(const std::filesystem::path& source, const AtomicFile& pending) const;
  void migrate(const std::filesystem::path& file, std::size_t from_version) const;
  std::size_t checked_version(const std::filesystem::path& file) const;

  std::filesystem::path path_;
  std::filesystem::path database_;
  Migrations migrations_;
  std::optional<net::Descriptor> lock_;
};

}  // namespace coil::server
