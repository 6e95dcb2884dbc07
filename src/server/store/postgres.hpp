// A connection to PostgreSQL. It is made when first needed, and again after it has been lost.
#pragma once

#include <map>
#include <memory>

#include "server/clock.hpp"
#include "server/store/sql.hpp"

struct pg_conn;
struct pg_result;

namespace coil::server {

// No statement is ever sent twice, since one whose answer was lost may have been carried out.
class Postgres final : public Sql {
 public:
  explicit Postgres(std::string url) : url_(std::move(url)) {}

  std::vector<Row> run(std::string_view statement, Parameters parameters) override;
  void begin() override;
  void commit() override;
  void roll_back() noexcept override;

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

  pg_conn* connection();
  void connect();
  Result checked(pg_result* fresh) const;

  std::string url_;
  std::unique_ptr<pg_conn, Free> connection_;
  std::map<std::string, std::string> prepared_;  // names, by parameters' kinds and statement
  bool in_transaction_ = false;
  Clock::time_point next_try_;
  std::string last_failure_;
};

}  // namespace coil::server
