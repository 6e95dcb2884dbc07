// A connection to PostgreSQL. It connects on first use, and reconnects after a failure.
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

  std::vector<Row> run_batch(std::string_view columns, std::span<const Row> rows,
                             std::string_view statement) override;
  std::string_view for_update(IfLocked if_locked) const override;
  void begin(WriteLock lock) override;
  void commit() override;
  void rollback() noexcept override;

  // Raises the statement timeout to an hour for the rest of this transaction.
  void allow_long_statements();
  // Runs any number of statements.
  void run_script(const std::string& statements);
  // Loads rows with COPY, which is much faster than INSERT. Cells are in the table's column order.
  void copy_into(std::string_view table, std::span<const Row> rows);

 private:
  struct Deleter {
    void operator()(pg_conn* connection) const;
    void operator()(pg_result* result) const;
  };
  using Result = std::unique_ptr<pg_result, Deleter>;

  std::vector<Row> execute(std::string_view statement,
                           std::span<const Parameter> parameters) override;
  pg_conn* start_call();
  void connect();
  const char* prepared(const std::string& statement, const std::vector<unsigned>& types);
  void check_sent(int status);
  Result read_results();
  Result next_result();
  void flush();
  void poll_socket(short events);
  void check_deadline();
  [[noreturn]] void disconnect(std::string reason);

  std::string url_;
  std::shared_ptr<WaitLimit> wait_limit_;
  std::unique_ptr<pg_conn, Deleter> connection_;
  bool has_own_session_ = false;
  // The names of prepared statements, by SQL text and parameter types.
  std::map<std::pair<std::string, std::vector<unsigned>>, std::string> prepared_;
  bool in_transaction_ = false;
  bool long_statements_ = false;
  Clock::time_point started_;  // when the current call began
  Clock::time_point next_connect_at_;
  std::string last_failure_;
};

}  // namespace coil::server
