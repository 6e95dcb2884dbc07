// A connection to PostgreSQL. It is made when first needed, and again after it has been lost.
#pragma once

#include <map>
#include <memory>

#include "server/base/clock.hpp"
#include "server/store/sql.hpp"
#include "server/store/wait_limit.hpp"

struct pg_conn;
struct pg_result;

namespace coil::server {

// No statement is ever sent twice, since one whose answer was lost may have been carried out. A
// call that gets no answer in time throws, and closes the connection. A pooler such as PgBouncer
// may give each transaction another session, so no setting outlasts a transaction.
class Postgres final : public Sql {
 public:
  explicit Postgres(std::string url,
                    std::shared_ptr<WaitLimit> wait_limit = std::make_shared<WaitLimit>())
      : url_(std::move(url)), wait_limit_(std::move(wait_limit)) {}

  std::vector<Row> run(std::string_view statement, Parameters parameters) override;
  void begin() override;
  void commit() override;
  void roll_back() noexcept override;

  // Gives each statement in the rest of this transaction an hour, as for an upgrade.
  void allow_long_statements();
  // Any number of statements.
  void run_script(const std::string& statements);
  // Whole rows, in the order of the table's columns. Far quicker than inserting them.
  void copy_into(std::string_view table, std::span<const Row> rows);

 private:
  struct Free {
    void operator()(pg_conn* connection) const;
    void operator()(pg_result* result) const;
  };
  using Result = std::unique_ptr<pg_result, Free>;

  pg_conn* start_call();
  void connect();
  const char* prepared(const std::string& statement, const std::vector<unsigned>& types);
  void check_sent(int status);
  Result answer();
  Result next_result();
  void flush();
  void exchange(short events);
  void check_deadline();
  [[noreturn]] void disconnect(std::string reason);

  std::string url_;
  std::shared_ptr<WaitLimit> wait_limit_;
  std::unique_ptr<pg_conn, Free> connection_;
  bool has_own_session_ = false;
  // Names, by statement and parameters' types.
  std::map<std::pair<std::string, std::vector<unsigned>>, std::string> prepared_;
  bool in_transaction_ = false;
  bool long_statements_ = false;
  Clock::time_point started_;  // of the call under way
  Clock::time_point next_try_;
  std::string last_failure_;
};

}  // namespace coil::server
