#include "server/store/postgres.hpp"

#include <algorithm>
#include <array>
#include <cstring>

#include <fmt/core.h>
#include <libpq-fe.h>
#include <poll.h>

#include "server/base/text.hpp"
#include "server/store/postgres_url.hpp"

namespace coil::server {
namespace {

// From pg_type.
constexpr Oid kBigint = 20;
constexpr Oid kInteger = 23;
constexpr Oid kText = 25;
constexpr Oid kNumeric = 1700;

// PostgreSQL ends a slow statement itself. The client's deadline is for a server that is silent.
constexpr const char* kLimitStatement = "SELECT set_config('statement_timeout', '10s', true)";
constexpr auto kAnswerWait = std::chrono::seconds(11);
constexpr auto kLongAnswerWait = std::chrono::hours(1);

// So that the requests that have queued up for a server which is down fail at once.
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
  for (const Parameter& parameter : parameters) {
    const auto* text = std::get_if<std::string_view>(&parameter.value);
    values.push_back(text != nullptr ? std::string(*text)
                                     : std::to_string(std::get<std::int64_t>(parameter.value)));
    types.push_back(text != nullptr ? kText : kBigint);
    lengths.push_back(static_cast<int>(values.back().size()));
    binary.push_back(text != nullptr ? 1 : 0);
  }
  std::vector<const char*> pointers(values.size());
  std::ranges::transform(values, pointers.begin(), &std::string::c_str);

  pg_conn* link = start_call();
  const std::string sql(statement);
  const char* name = has_own_session_ ? prepared(sql, types) : nullptr;
  if (!in_transaction_) {
    // A pipeline is one round trip and one transaction, so the limit holds for just this statement.
    check_sent(PQenterPipelineMode(link));
    check_sent(PQsendQueryParams(link, kLimitStatement, 0, nullptr, nullptr, nullptr, nullptr, 0));
  }
  const int count = static_cast<int>(values.size());
  check_sent(name != nullptr
                 ? PQsendQueryPrepared(link, name, count, pointers.data(), lengths.data(),
                                       binary.data(), 0)
                 : PQsendQueryParams(link, sql.c_str(), count, types.data(), pointers.data(),
                                     lengths.data(), binary.data(), 0));
  if (!in_transaction_) check_sent(PQpipelineSync(link));
  const Result result = answer();
  std::vector<Row> rows(PQntuples(result.get()));
  for (int nth = 0; nth < std::ssize(rows); ++nth) {
    rows[nth] = read_result_row(result.get(), nth);
  }
  return rows;
}

// Writers take turns, as they do in SQLite, so one set of queries is right for both.
void Postgres::begin() {
  start_call();
  in_transaction_ = true;
  long_statements_ = false;
  try {
    // The second limit keeps a node that has hung from holding up all writers.
    run_script(
        fmt::format("BEGIN ISOLATION LEVEL READ COMMITTED; {};"
                    "SET LOCAL idle_in_transaction_session_timeout = '8s';"
                    "SELECT pg_advisory_xact_lock(1131374956, oid::int) "
                    "FROM pg_namespace WHERE nspname = current_schema()",
                    kLimitStatement));
  } catch (const StoreError&) {
    roll_back();
    throw;
  }
}

void Postgres::commit() {
  check_sent(PQsendQuery(start_call(), "COMMIT"));
  const Result result = answer();
  // That is how it answers for a transaction in which a statement has failed.
  if (std::strcmp(PQcmdStatus(result.get()), "ROLLBACK") == 0) {
    throw postgres_error("the transaction was rolled back");
  }
  in_transaction_ = false;
}

void Postgres::roll_back() noexcept {
  try {
    if (connection_) run_script("ROLLBACK");
  } catch (const StoreError&) {
    connection_.reset();
  }
  in_transaction_ = false;
}

void Postgres::allow_long_statements() {
  run_script(
      "SET LOCAL statement_timeout = '1h'; SET LOCAL idle_in_transaction_session_timeout = '1h'");
  long_statements_ = true;
}

void Postgres::run_script(const std::string& statements) {
  check_sent(PQsendQuery(start_call(), statements.c_str()));
  answer();
}

void Postgres::copy_into(std::string_view table, std::span<const Row> rows) {
  run_script(fmt::format("COPY {} FROM STDIN (FORMAT csv)", table));
  std::string csv;
  for (const Row& row : rows) {
    append_csv(csv, row);
  }
  check_sent(PQputCopyData(connection_.get(), csv.data(), static_cast<int>(csv.size())));
  flush();
  check_sent(PQputCopyEnd(connection_.get(), nullptr));
  answer();
}

pg_conn* Postgres::start_call() {
  started_ = Clock::now();
  check_deadline();
  if (in_transaction_) {
    if (!connection_) throw postgres_error(last_failure_.c_str());
    return connection_.get();
  }
  // An idle connection has something to read only if the server has said goodbye.
  pollfd news{.fd = PQsocket(connection_.get()), .events = POLLIN};
  if (PQstatus(connection_.get()) != CONNECTION_OK || poll(&news, 1, 0) > 0) connect();
  return connection_.get();
}

void Postgres::connect() {
  connection_.reset();
  prepared_.clear();
  has_own_session_ = false;
  if (Clock::now() < next_try_) throw postgres_error(last_failure_.c_str());
  const std::string ca_file = default_postgres_ca_file(url_);
  // What the URL says overrides those before it. An empty value is ignored.
  const std::array<const char*, 10> keys{
      "connect_timeout",     "tcp_user_timeout", "keepalives_idle",
      "keepalives_interval", "application_name", "target_session_attrs",
      "sslrootcert",         "dbname",           "client_encoding"};
  const std::array<const char*, 10> values{
      "3", "10000", "5", "2", "coil", "read-write", ca_file.c_str(), url_.c_str(), "UTF8"};
  connection_.reset(PQconnectdbParams(keys.data(), values.data(), 1));
  pg_conn* link = connection_.get();
  if (PQstatus(link) != CONNECTION_OK || PQsetnonblocking(link, 1) != 0) {
    disconnect(PQerrorMessage(link));
  }
  // libpq would write notices to standard error, which can block.
  PQsetNoticeProcessor(link, [](void* /*unused*/, const char* /*notice*/) {}, nullptr);
  // A pooler makes up the process id that it gives in the handshake.
  started_ = Clock::now();
  check_sent(PQsendQuery(link, "SELECT pg_backend_pid()"));
  has_own_session_ = read_result_row(answer().get(), 0).number(0) == PQbackendPID(link);
}

// Gives its name. Planning each statement anew costs PostgreSQL about half as much again.
const char* Postgres::prepared(const std::string& statement, const std::vector<Oid>& types) {
  auto found = prepared_.find({statement, types});
  if (found == prepared_.end()) {
    const std::string name = fmt::format("s{}", prepared_.size());
    check_sent(PQsendPrepare(connection_.get(), name.c_str(), statement.c_str(),
                             static_cast<int>(types.size()), types.data()));
    answer();
    found = prepared_.emplace(std::pair(statement, types), name).first;
  }
  return found->second.c_str();
}

void Postgres::check_sent(int status) {
  if (status != 1) disconnect(PQerrorMessage(connection_.get()));
}

// Reads all results of what was sent. Gives the last, or throws the first error.
Postgres::Result Postgres::answer() {
  pg_conn* link = connection_.get();
  flush();
  Result kept;
  while (true) {
    Result result = next_result();
    if (!result) {
      if (PQstatus(link) != CONNECTION_OK) disconnect(PQerrorMessage(link));
      // In a pipeline this only ends one statement's results.
      if (PQpipelineStatus(link) == PQ_PIPELINE_OFF) break;
      continue;
    }
    const ExecStatusType status = PQresultStatus(result.get());
    if (status == PGRES_COPY_IN) return result;
    if (status == PGRES_PIPELINE_SYNC) {
      check_sent(PQexitPipelineMode(link));
      break;
    }
    if (!kept || PQresultStatus(kept.get()) != PGRES_FATAL_ERROR) kept = std::move(result);
  }
  if (PQresultStatus(kept.get()) != PGRES_FATAL_ERROR) return kept;
  const char* message = PQresultErrorField(kept.get(), PG_DIAG_MESSAGE_PRIMARY);
  const char* state = PQresultErrorField(kept.get(), PG_DIAG_SQLSTATE);
  throw postgres_error(message != nullptr ? message : PQerrorMessage(link),
                       state != nullptr ? state : "");
}

Postgres::Result Postgres::next_result() {
  check_deadline();
  while (PQisBusy(connection_.get()) != 0) {
    exchange(POLLIN);
  }
  return Result(PQgetResult(connection_.get()));
}

void Postgres::flush() {
  for (int status = 0; (status = PQflush(connection_.get())) != 0;) {
    check_sent(status);
    exchange(POLLIN | POLLOUT);
  }
}

// Waits a little for the socket, and reads what has come. A stop may shorten the deadline
// meanwhile.
void Postgres::exchange(short events) {
  constexpr int kPollMs = 100;
  check_deadline();
  pollfd socket{.fd = PQsocket(connection_.get()), .events = events};
  poll(&socket, 1, kPollMs);
  check_sent(PQconsumeInput(connection_.get()));
}

void Postgres::check_deadline() {
  const Clock::duration usual =
      in_transaction_ && long_statements_ ? Clock::duration(kLongAnswerWait) : kAnswerWait;
  if (wait_limit_->passed(started_, usual)) disconnect("the server did not answer in time");
}

void Postgres::disconnect(std::string reason) {
  connection_.reset();
  last_failure_ = std::move(reason);
  next_try_ = Clock::now() + kReconnectPause;
  wait_limit_->note_failure();
  throw postgres_error(last_failure_.c_str());
}

}  // namespace coil::server
