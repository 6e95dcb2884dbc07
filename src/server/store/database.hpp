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

  // Makes the tables if there have never been any, checks them, and brings them up to date. Throws
  // StartError, worded for the host, and then has changed no data.
  virtual void prepare() = 0;
  // Throws as prepare() does for one that is damaged or too new, but makes and upgrades nothing.
  virtual void check() const = 0;
  // Whether prepare() has ever made it.
  virtual bool exists() const = 0;
  virtual std::unique_ptr<Sql> connect() const = 0;
  // For people, and with no password in it.
  virtual std::string name() const = 0;

  // For a server that is stopping: all connections give up within seconds if it does not answer.
  void shorten_waits() const { wait_limit_->shorten(); }

 protected:
  const std::shared_ptr<WaitLimit>& wait_limit() const { return wait_limit_; }

 private:
  std::shared_ptr<WaitLimit> wait_limit_ = std::make_shared<WaitLimit>();
};

// Touches nothing yet.
std::unique_ptr<Database> database_of(const Settings& settings);

}  // namespace coil::server
