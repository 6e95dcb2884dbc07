// Where accounts and records are kept: a folder with SQLite, or a PostgreSQL server.
#pragma once

#include <memory>
#include <string>

#include "server/store/sql.hpp"
#include "server/store/wait_limit.hpp"

namespace coil::server {

struct Settings;

class Database {
 public:
  virtual ~Database() = default;

  // Creates the tables if the database is new, checks them, and runs the pending migrations. On
  // failure it changes no data, and throws StartError with a message for the host.
  virtual void prepare() = 0;
  // Throws StartError if the database is damaged or too new. Creates and upgrades nothing.
  virtual void check() const = 0;
  // Whether prepare() has ever created the tables.
  virtual bool exists() const = 0;
  virtual std::unique_ptr<Sql> connect() const = 0;
  // A description for messages. It never contains a password.
  virtual std::string name() const = 0;

  // Call this when the server stops. Every connection then times out within seconds.
  void shorten_waits() const { wait_limit_->shorten(); }

 protected:
  const std::shared_ptr<WaitLimit>& wait_limit() const { return wait_limit_; }

 private:
  std::shared_ptr<WaitLimit> wait_limit_ = std::make_shared<WaitLimit>();
};

// Does not open or create the database.
std::unique_ptr<Database> make_database(const Settings& settings);

}  // namespace coil::server
