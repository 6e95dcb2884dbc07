// A connection to a SQLite file.
#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <memory>

#include "server/store/sql.hpp"
#include "server/store/wait_limit.hpp"

struct sqlite3;
struct sqlite3_stmt;

namespace coil::server {

class Sqlite final : public Sql {
 public:
  // The file must exist.
  explicit Sqlite(const std::filesystem::path& file,
                  std::shared_ptr<WaitLimit> wait_limit = std::make_shared<WaitLimit>());
  Sqlite(const Sqlite&) = delete;

  std::vector<Row> run_batch(std::string_view columns, std::span<const Row> rows,
                             std::string_view statement) override;
  std::string_view for_update(IfLocked /*if_locked*/) const override { return ""; }
  void begin(WriteLock /*lock*/) override { run_script("BEGIN IMMEDIATE"); }
  void commit() override;
  void rollback() noexcept override;
  void purge_on_commit() override { purging_ = true; }
  void enlarge_cache() override { run_script("PRAGMA cache_size = -250000"); }

  // Passes each row to `take` as it is read, for results that are too large to hold.
  void for_each_row(std::string_view statement, std::span<const Parameter> parameters,
                    const std::function<void(Row)>& take);
  // Runs any number of statements.
  void run_script(const std::string& statements);
  // Moves the write-ahead log into the database and empties it, as far as readers allow. No
  // connection does so by itself, except the last one as it closes.
  void checkpoint();

 private:
  struct Deleter {
    void operator()(sqlite3* connection) const;
    void operator()(sqlite3_stmt* statement) const;
  };

  std::vector<Row> execute(std::string_view statement,
                           std::span<const Parameter> parameters) override;
  sqlite3_stmt* prepare(std::string_view statement);
  void check(int code) const;
  static int wait_for_lock(void* self, int tries);
  static int must_interrupt(void* self);
  bool log_is_empty();

  std::filesystem::path file_;
  std::shared_ptr<WaitLimit> wait_limit_;
  Clock::time_point started_;  // when the current call began
  bool purging_ = false;
  std::unique_ptr<sqlite3, Deleter> connection_;
  std::map<std::string, std::unique_ptr<sqlite3_stmt, Deleter>, std::less<>> prepared_;
};

}  // namespace coil::server
