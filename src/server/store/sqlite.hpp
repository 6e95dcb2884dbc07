// A connection to a SQLite file.
#pragma once

#include <filesystem>
#include <map>
#include <memory>

#include "server/store/sql.hpp"

struct sqlite3;
struct sqlite3_stmt;

namespace coil::server {

class Sqlite final : public Sql {
 public:
  // The file must exist.
  explicit Sqlite(const std::filesystem::path& file);

  std::vector<Row> run(std::string_view statement, Parameters parameters) override;
  void begin() override { run_script("BEGIN IMMEDIATE"); }
  void commit() override { run_script("COMMIT"); }
  void roll_back() noexcept override;

  // Any number of statements.
  void run_script(const std::string& statements);

 private:
  struct Close {
    void operator()(sqlite3* connection) const;
    void operator()(sqlite3_stmt* statement) const;
  };

  sqlite3_stmt* prepare(std::string_view statement);
  void check(int code) const;

  std::unique_ptr<sqlite3, Close> connection_;
  std::map<std::string, std::unique_ptr<sqlite3_stmt, Close>, std::less<>> prepared_;
};

}  // namespace coil::server
