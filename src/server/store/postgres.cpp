#include "server/store/postgres.hpp"

#include <algorithm>
#include <array>
#include <cstring>

#include <fmt/format.h>
#include <libpq-fe.h>
#include <poll.h>

#include "server/base/text.hpp"
#include "server/store/postgres_url.hpp"

namespace coil::server {
namespace {

// Type ids from the pg_type catalogue.
constexpr Oid kBigint = 20;
constexpr Oid kInteger = 23;
constexpr Oid kText = 25;
constexpr Oid kNumeric = 1700;

// PostgreSQL cancels a slow statement itself. The client's timeout covers a server that hangs.
// Compiling a statement takes it longer than running any of Coil's.
constexpr const char* kConfigureTransaction =
    "SELECT set_config('statement_timeout', '10s', true), set_config('jit', 'off', true)";
constexpr auto kReplyTimeout = std::chrono::seconds(11);
constexpr auto kLongReplyTimeout = std::chrono::hours(1);

// After a failure, calls fail at once for this long, so that queued requests do not each wait.
constexpr auto kReconnectDelay = std::chrono::milliseconds(500);

StoreError postgres_error(const char* message, std::string_view state = "") {
  using enum StoreError::Kind;
  std::string line = message;
  line.resize(std::min(line.find('\n'), line.size()));
  const StoreError::Kind kind = state == "53100" ? kFull : state == "22021" ? kBadText : kOther;
  return {kind, "PostgreSQL: " + line};
}

Row read_result_row(const PGresult* result, int index) {
  Row row;
  row.cells.resize(PQnfields(result));
  for (int column = 0; column < PQnfields(result); ++column) {
    if (PQgetisnull(result, index, column) != 0) continue;
    const Oid type = PQftype(result, column);
    const char* value = PQgetvalue(result, index, column);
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

// One column of the rows, as PostgreSQL writes an array: {1,2} or {"a","b"}.
std::string array_literal(std::span<const Row> rows, std::size_t column) {
  std::string literal;
  for (const Row& row : rows) {
    literal += literal.empty() ? '{' : ',';
    const auto* text = std::get_if<std::string>(&row.cells[column]);
    if (text == nullptr) {
      literal += std::to_string(row.number(column));
      continue;
    }
    literal += '"';
    for (const char byte : *text) {
      if (byte == '"' || byte == '\\') literal += '\\';
      literal += byte;
    }
    literal += '"';
  }
  return literal + '}';
}

// The advisory locks of a transaction. `oid` is the schema's, so each schema has its own locks.
// Earlier releases take the serial lock too, which is why its number cannot change.
std::string advisory_locks(WriteLock lock) {
  constexpr std::string_view kSerialKey = "1131374956, oid::int";
  constexpr std::string_view kRowsKey = "1131374957, oid::int";
  if (lock == WriteLock::kRows) return fmt::format("pg_advisory_xact_lock_shared({})", kRowsKey);
  if (lock == WriteLock::kSerial) return fmt::format("pg_advisory_xact_lock({})", kSerialKey);
  return fmt::format("pg_advisory_xact_lock({}), pg_advisory_xact_lock({})", kSerialKey, kRowsKey);
}

}  // namespace

void Postgres::Deleter::operator()(pg_conn* connection) const {
  PQfinish(connection);
}

void Postgres::Deleter::operator()(pg_result* result) const {
  PQclear(result);
}

std::vector<Row> Postgres::execute(std::string_view statement,
                                   std::span<const Parameter> parameters) {
  // Text is sent with its length. Otherwise a zero byte would silently truncate it.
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

  pg_conn* connection = start_call();
  const std::string sql(statement);
  const char* name = has_own_session_ ? prepared(sql, types) : nullptr;
  if (!in_transaction_) {
    // A pipeline is one round trip and one transaction, so the limit holds for just this statement.
    check_sent(PQenterPipelineMode(connection));
    check_sent(PQsendQueryParams(connection, kConfigureTransaction, 0, nullptr, nullptr, nullptr,
                                 nullptr, 0));
  }
  const int count = static_cast<int>(values.size());
  check_sent(name != nullptr
                 ? PQsendQueryPrepared(connection, name, count, pointers.data(), lengths.data(),
                                       binary.data(), 0)
                 : PQsendQueryParams(connection, sql.c_str(), count, types.data(), pointers.data(),
                                     lengths.data(), binary.data(), 0));
  if (!in_transaction_) check_sent(PQpipelineSync(connection));
  const Result result = read_results();
  std::vector<Row> rows(PQntuples(result.get()));
  for (int index = 0; index < std::ssize(rows); ++index) {
    rows[index] = read_result_row(result.get(), index);
  }
  return rows;
}

std::vector<Row> Postgres::run_batch(std::string_view columns, std::span<const Row> rows,
                                     std::string_view statement) {
  if (rows.empty()) return {};
  std::vector<std::string> arrays;
  std::vector<std::string> casts;
  for (std::size_t column = 0; column < rows[0].cells.size(); ++column) {
    const bool is_text = std::holds_alternative<std::string>(rows[0].cells[column]);
    arrays.push_back(array_literal(rows, column));
    casts.push_back(fmt::format("${}::{}[]", column + 1, is_text ? "TEXT" : "BIGINT"));
  }
  return execute(fmt::format("WITH batch ({}) AS (SELECT * FROM unnest({})) {}", columns,
                             fmt::join(casts, ", "), statement),
                 std::vector<Parameter>(arrays.begin(), arrays.end()));
}

std::string_view Postgres::for_update(IfLocked if_locked) const {
  return if_locked == IfLocked::kWait ? "FOR UPDATE" : "FOR UPDATE SKIP LOCKED";
}

void Postgres::begin(WriteLock lock) {
  start_call();
  in_transaction_ = true;
  long_statements_ = false;
  try {
    // The idle timeout keeps a hung node from blocking all other writers.
    run_script(
        fmt::format("BEGIN ISOLATION LEVEL READ COMMITTED; {};"
                    "SET LOCAL idle_in_transaction_session_timeout = '8s';"
                    "SELECT {} FROM pg_namespace WHERE nspname = current_schema()",
                    kConfigureTransaction, advisory_locks(lock)));
  } catch (const StoreError&) {
    rollback();
    throw;
  }
}

void Postgres::commit() {
  check_sent(PQsendQuery(start_call(), "COMMIT"));
  const Result result = read_results();
  // PostgreSQL answers COMMIT with ROLLBACK if a statement in the transaction has failed.
  if (std::strcmp(PQcmdStatus(result.get()), "ROLLBACK") == 0) {
    throw postgres_error("the transaction was rolled back");
  }
  in_transaction_ = false;
}

void Postgres::rollback() noexcept {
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
  read_results();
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
  read_results();
}

pg_conn* Postgres::start_call() {
  started_ = Clock::now();
  check_deadline();
  if (in_transaction_) {
    if (!connection_) throw postgres_error(last_failure_.c_str());
    return connection_.get();
  }
  // An idle connection has something to read only if the server has closed it.
  pollfd readable{.fd = PQsocket(connection_.get()), .events = POLLIN};
  if (PQstatus(connection_.get()) != CONNECTION_OK || poll(&readable, 1, 0) > 0) connect();
  return connection_.get();
}

void Postgres::connect() {
  connection_.reset();
  prepared_.clear();
  has_own_session_ = false;
  if (Clock::now() < next_connect_at_) throw postgres_error(last_failure_.c_str());
  const std::string ca_file = default_postgres_ca_file(url_);
  // The URL, passed as dbname, overrides the keys before it. libpq ignores an empty value.
  const std::array<const char*, 10> keys{
      "connect_timeout",     "tcp_user_timeout", "keepalives_idle",
      "keepalives_interval", "application_name", "target_session_attrs",
      "sslrootcert",         "dbname",           "client_encoding"};
  const std::array<const char*, 10> values{
      "3", "10000", "5", "2", "coil", "read-write", ca_file.c_str(), url_.c_str(), "UTF8"};
  connection_.reset(PQconnectdbParams(keys.data(), values.data(), 1));
  pg_conn* connection = connection_.get();
  if (PQstatus(connection) != CONNECTION_OK || PQsetnonblocking(connection, 1) != 0) {
    disconnect(PQerrorMessage(connection));
  }
  // libpq would write notices to standard error, which can block.
  PQsetNoticeProcessor(connection, [](void* /*unused*/, const char* /*notice*/) {}, nullptr);
  // A pooler sends a fake process id in the handshake, which is how it is detected.
  started_ = Clock::now();
  check_sent(PQsendQuery(connection, "SELECT pg_backend_pid()"));
  has_own_session_ = read_result_row(read_results().get(), 0).number(0) == PQbackendPID(connection);
}

// Returns the prepared statement's name. Unprepared statements cost PostgreSQL about 50% more.
const char* Postgres::prepared(const std::string& statement, const std::vector<Oid>& types) {
  auto found = prepared_.find({statement, types});
  if (found == prepared_.end()) {
    const std::string name = fmt::format("s{}", prepared_.size());
    check_sent(PQsendPrepare(connection_.get(), name.c_str(), statement.c_str(),
                             static_cast<int>(types.size()), types.data()));
    read_results();
    found = prepared_.emplace(std::pair(statement, types), name).first;
  }
  return found->second.c_str();
}

void Postgres::check_sent(int status) {
  if (status != 1) disconnect(PQerrorMessage(connection_.get()));
}

// Reads all results of what was sent. Returns the last one, or throws the first error.
Postgres::Result Postgres::read_results() {
  pg_conn* connection = connection_.get();
  flush();
  Result kept;
  while (true) {
    Result result = next_result();
    if (!result) {
      if (PQstatus(connection) != CONNECTION_OK) disconnect(PQerrorMessage(connection));
      // In a pipeline this only ends one statement's results.
      if (PQpipelineStatus(connection) == PQ_PIPELINE_OFF) break;
      continue;
    }
    const ExecStatusType status = PQresultStatus(result.get());
    if (status == PGRES_COPY_IN) return result;
    if (status == PGRES_PIPELINE_SYNC) {
      check_sent(PQexitPipelineMode(connection));
      break;
    }
    if (!kept || PQresultStatus(kept.get()) != PGRES_FATAL_ERROR) kept = std::move(result);
  }
  if (PQresultStatus(kept.get()) != PGRES_FATAL_ERROR) return kept;
  const char* message = PQresultErrorField(kept.get(), PG_DIAG_MESSAGE_PRIMARY);
  const char* state = PQresultErrorField(kept.get(), PG_DIAG_SQLSTATE);
  throw postgres_error(message != nullptr ? message : PQerrorMessage(connection),
                       state != nullptr ? state : "");
}

Postgres::Result Postgres::next_result() {
  check_deadline();
  while (PQisBusy(connection_.get()) != 0) {
    poll_socket(POLLIN);
  }
  return Result(PQgetResult(connection_.get()));
}

void Postgres::flush() {
  for (int status = 0; (status = PQflush(connection_.get())) != 0;) {
    check_sent(status);
    poll_socket(POLLIN | POLLOUT);
  }
}

// Polls the socket and reads what has arrived. The poll is short, because a server stop can shorten
// the timeout.
void Postgres::poll_socket(short events) {
  constexpr int kPollMs = 100;
  check_deadline();
  pollfd socket{.fd = PQsocket(connection_.get()), .events = events};
  poll(&socket, 1, kPollMs);
  check_sent(PQconsumeInput(connection_.get()));
}

void Postgres::check_deadline() {
  const Clock::duration timeout =
      in_transaction_ && long_statements_ ? Clock::duration(kLongReplyTimeout) : kReplyTimeout;
  if (wait_limit_->expired(started_, timeout)) disconnect("the server did not answer in time");
}

void Postgres::disconnect(std::string reason) {
  connection_.reset();
  last_failure_ = std::move(reason);
  next_connect_at_ = Clock::now() + kReconnectDelay;
  wait_limit_->note_failure();
  throw postgres_error(last_failure_.c_str());
}

}  // namespace coil::server
