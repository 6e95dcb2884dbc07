#include "server/store/postgres.hpp"

#include <array>
#include <cstring>

#include <fmt/core.h>
#include <libpq-fe.h>
#include <poll.h>

#include "server/text.hpp"

namespace coil::server {
namespace {

// From pg_type.
constexpr Oid kBigint = 20;
constexpr Oid kInteger = 23;
constexpr Oid kText = 25;
constexpr Oid kNumeric = 1700;

// So that a server which is down costs each request nothing.
constexpr auto kReconnectPause = std::chrono::milliseconds(500);

StoreError postgres_error(const char* message, std::string_view state = "") {
  using enum StoreError::Kind;
  std::string line = message;
  line.resize(std::min(line.find('\n'), line.size()));
  const StoreError::Kind kind = state == "53100" ? kFull : state == "22021" ? kBadText : kOther;
  return {kind, "PostgreSQL: " + line};
}

Row read_result_row(const PGresult* result, int nth) {
  Row row;
  row.cells.resize(PQnfields(result));
  for (int column = 0; column < PQnfields(result); ++column) {
    if (PQgetisnull(result, nth, column) != 0) continue;
    const Oid type = PQftype(result, column);
    const char* value = PQgetvalue(result, nth, column);
    if (type == kBigint || type == kInteger || type == kNumeric) {
      row.cells[column] = std::int64_t{std::stoll(value)};
    } else {
      row.cells[column] = std::string(value);
    }
  }
  return row;
}

void append_csv(std::string& csv, const Row& row) {
  for (std::size_t column = 0; column < row.cells.size(); ++column) {
    const bool number = std::holds_alternative<std::int64_t>(row.cells[column]);
    csv += column == 0 ? "\"" : ",\"";
    for (const char byte : number ? std::to_string(row.number(column)) : row.text(column)) {
      csv.append(byte == '"' ? 2 : 1, byte);
    }
    csv += '"';
  }
  csv += '\n';
}

}  // namespace

void Postgres::Free::operator()(pg_conn* connection) const {
  PQfinish(connection);
}

void Postgres::Free::operator()(pg_result* result) const {
  PQclear(result);
}

std::vector<Row> Postgres::run(std::string_view statement, Parameters parameters) {
  // Texts go with their lengths, or one with a zero byte in it would pass for a shorter one.
  std::vector<std::string> values;
  std::vector<Oid> types;
  std::vector<int> lengths;
  std::vector<int> binary;
  std::string key;
  for (const Parameter& parameter : parameters) {
    const auto* text = std::get_if<std::string_view>(&parameter.value);
    values.push_back(text != nullptr ? std::string(*text)
                                     : std::to_string(std::get<std::int64_t>(parameter.value)));
    types.push_back(text != nullptr ? kText : kBigint);
    lengths.push_back(static_cast<int>(values.back().size()));
    binary.push_back(text != nullptr ? 1 : 0);
    key += text != nullptr ? 't' : 'n';
  }
  std::vector<const char*> pointers(values.size());
  std::ranges::transform(values, pointers.begin(), &std::string::c_str);

  pg_conn* link = connection();
  const int count = static_cast<int>(values.size());
  auto prepared = prepared_.find(key += statement);
  if (prepared == prepared_.end()) {
    const std::string name = fmt::format("s{}", prepared_.size());
    checked(PQprepare(link, name.c_str(), std::string(statement).c_str(), count, types.data()));
    prepared = prepared_.emplace(key, name).first;
  }
  const Result result = checked(PQexecPrepared(link, prepared->second.c_str(), count,
                                               pointers.data(), lengths.data(), binary.data(), 0));
  std::vector<Row> rows(PQntuples(result.get()));
  for (int nth = 0; nth < std::ssize(rows); ++nth) {
    rows[nth] = read_result_row(result.get(), nth);
  }
  return rows;
}

// Writers take turns, as they do in SQLite, so one set of queries is right for both.
void Postgres::begin() {
  connection();
  in_transaction_ = true;
  try {
    run_script(
        "BEGIN ISOLATION LEVEL READ COMMITTED; SELECT pg_advisory_xact_lock(1131374956, oid::int) "
        "FROM pg_namespace WHERE nspname = current_schema()");
  } catch (const StoreError&) {
    roll_back();
    throw;
  }
}

void Postgres::commit() {
  const Result result = checked(PQexec(connection(), "COMMIT"));
  // That is how it answers for a transaction in which a statement has failed.
  if (std::strcmp(PQcmdStatus(result.get()), "ROLLBACK") == 0) {
    throw postgres_error("the transaction was rolled back");
  }
  in_transaction_ = false;
}

void Postgres::roll_back() noexcept {
  in_transaction_ = false;
  PQclear(PQexec(connection_.get(), "ROLLBACK"));
}

void Postgres::run_script(const std::string& statements) {
  checked(PQexec(connection(), statements.c_str()));
}

void Postgres::copy_into(std::string_view table, std::span<const Row> rows) {
  run_script(fmt::format("COPY {} FROM STDIN (FORMAT csv)", table));
  pg_conn* link = connection_.get();
  for (const Row& row : rows) {
    std::string csv;
    append_csv(csv, row);
    if (PQputCopyData(link, csv.data(), static_cast<int>(csv.size())) != 1) break;
  }
  PQputCopyEnd(link, nullptr);
  checked(PQgetResult(link));
}

pg_conn* Postgres::connection() {
  if (in_transaction_) return connection_.get();
  // An idle connection has something to read only if the server has said goodbye.
  pollfd news{.fd = PQsocket(connection_.get()), .events = POLLIN};
  if (PQstatus(connection_.get()) != CONNECTION_OK || poll(&news, 1, 0) > 0) connect();
  return connection_.get();
}

void Postgres::connect() {
  connection_.reset();
  prepared_.clear();
  if (Clock::now() < next_try_) throw postgres_error(last_failure_.c_str());
  // What the URL says overrides those before it.
  const std::array<const char*, 9> keys{
      "connect_timeout",  "tcp_user_timeout",     "keepalives_idle", "keepalives_interval",
      "application_name", "target_session_attrs", "dbname",          "client_encoding"};
  const std::array<const char*, 9> values{"3",    "10000",      "5",          "2",
                                          "coil", "read-write", url_.c_str(), "UTF8"};
  connection_.reset(PQconnectdbParams(keys.data(), values.data(), 1));
  if (PQstatus(connection_.get()) == CONNECTION_OK) {
    // The last keeps a node that has hung from holding up all writers.
    checked(PQexec(connection_.get(),
                   "SET client_min_messages = error; SET statement_timeout = '10s';"
                   "SET idle_in_transaction_session_timeout = '8s'"));
    return;
  }
  last_failure_ = PQerrorMessage(connection_.get());
  next_try_ = Clock::now() + kReconnectPause;
  connection_.reset();
  throw postgres_error(last_failure_.c_str());
}

Postgres::Result Postgres::checked(pg_result* fresh) const {
  Result result(fresh);
  if (fresh != nullptr && PQresultStatus(fresh) != PGRES_FATAL_ERROR) return result;
  const char* message = PQresultErrorField(fresh, PG_DIAG_MESSAGE_PRIMARY);
  const char* state = PQresultErrorField(fresh, PG_DIAG_SQLSTATE);
  throw postgres_error(message != nullptr ? message : PQerrorMessage(connection_.get()),
                       state != nullptr ? state : "");
}

}  // namespace coil::server
