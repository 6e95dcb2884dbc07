// Where accounts and records are kept: a folder with SQLite, or a PostgreSQL server.
#pragma once

#include <memory>
#include <string>

#include "server/store/sql.hpp"

namespace coil::server {

struct Settings;

class Database {
 public:
  virtual ~Database() = default;

  // Makes the tables if there have never been any, checks them, and brings them up to date. Throws
  // StartError, worded for the host, and then has changed no data.
  virtual void prepare() = 0;
  // Whether prepare() has ever made it.
  virtual bool exists() const = 0;
  virtual std::unique_ptr<Sql> connect() const = 0;
  // For people, and with no password in it.
  virtual std::string name() const = 0;
};

// Touches nothing yet.
std::unique_ptr<Database> database_of(const Settings& settings);

}  // namespace coil::server
