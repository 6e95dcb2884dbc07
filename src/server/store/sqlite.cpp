#include "server/store/sqlite.hpp"

#include <mutex>
#include <thread>
#include <utility>

#include <fmt/format.h>
#include <sqlite3.h>

namespace coil::server {
namespace {

constexpr auto kBusyTimeout = std::chrono::seconds(10);
constexpr int kStepsBetweenChecks = 100'000;

// For its memory statistics, SQLite locks one process-wide mutex around every allocation. Queries
// would then wait for a backup that is preempted while it holds that mutex.
void disable_memory_statistics() {
  static std::once_flag once;
  std::call_once(once, [] { sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0); });
}

StoreError::Kind error_kind_of(int code) {
  // A quota, or a limit on a file's size, shows as a write that fails.
  if (code == SQLITE_FULL || code == SQLITE_IOERR_WRITE || code == SQLITE_IOERR_SHMSIZE) {
    return StoreError::Kind::kFull;
  }
  const int primary = code & 0xff;
  return primary == SQLITE_CORRUPT || primary == SQLITE_NOTADB ? StoreError::Kind::kDamaged
                                                               : StoreError::Kind::kOther;
}

int bind(sqlite3_stmt* statement, int index, const Parameter& parameter) {
  if (const auto* number = std::get_if<std::int64_t>(&parameter.value)) {
    return sqlite3_bind_int64(statement, index, *number);
  }
  const auto text = std::get<std::string_view>(parameter.value);
  // An empty string_view may have a null pointer, which SQLite would bind as NULL.
  return sqlite3_bind_text64(statement, index, text.empty() ? "" : text.data(), text.size(),
                             SQLITE_STATIC, SQLITE_UTF8);
}

Row read_row(sqlite3_stmt* statement) {
  Row row;
  row.cells.resize(sqlite3_column_count(statement));
  for (int column = 0; column < std::ssize(row.cells); ++column) {
    const int type = sqlite3_column_type(statement, column);
    if (type == SQLITE_INTEGER) {
      row.cells[column] = static_cast<std::int64_t>(sqlite3_column_int64(statement, column));
    } else if (type != SQLITE_NULL) {
      const auto* text = reinterpret_cast<const char*>(sqlite3_column_text(statement, column));
      row.cells[column] = std::string(text, sqlite3_column_bytes(statement, column));
    }
  }
  return row;
}

}  // namespace

void Sqlite::Deleter::operator()(sqlite3* connection) const {
  sqlite3_close(connection);
}

void Sqlite::Deleter::operator()(sqlite3_stmt* statement) const {
  sqlite3_finalize(statement);
}

// The path is made absolute, or a name that starts with "file:" could be read as a URI.
Sqlite::Sqlite(const std::filesystem::path& file, std::shared_ptr<WaitLimit> wait_limit)
    : file_(absolute(file)), wait_limit_(std::move(wait_limit)) {
  disable_memory_statistics();
  sqlite3* opened = nullptr;
  const int code = sqlite3_open_v2(file_.c_str(), &opened,
                                   SQLITE_OPEN_READWRITE | SQLITE_OPEN_EXRESCODE, nullptr);
  connection_.reset(opened);
  check(code);
  sqlite3_busy_handler(opened, wait_for_lock, this);
  sqlite3_progress_handler(opened, kStepsBetweenChecks, must_interrupt, this);
  run_script(
      "PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;"
      "PRAGMA journal_size_limit = 0; PRAGMA wal_autocheckpoint = 0");
}

std::vector<Row> Sqlite::execute(std::string_view statement,
                                 std::span<const Parameter> parameters) {
  std::vector<Row> rows;
  for_each_row(statement, parameters, [&](Row row) { rows.push_back(std::move(row)); });
  return rows;
}

std::vector<Row> Sqlite::run_batch(std::string_view columns, std::span<const Row> rows,
                                   std::string_view statement) {
  if (rows.empty()) return {};
  std::vector<std::string> names;
  for (std::size_t column = 1; column <= rows[0].cells.size(); ++column) {
    names.push_back(fmt::format("${}", column));
  }
  const std::string for_one_row = fmt::format("WITH batch ({}) AS (VALUES ({})) {}", columns,
                                              fmt::join(names, ", "), statement);
  std::vector<Row> results;
  std::vector<Parameter> parameters;
  for (const Row& row : rows) {
    parameters.clear();
    for (const auto& cell : row.cells) {
      const auto* text = std::get_if<std::string>(&cell);
      parameters.push_back(text != nullptr ? Parameter(*text) : std::get<std::int64_t>(cell));
    }
    for_each_row(for_one_row, parameters,
                 [&](Row result) { results.push_back(std::move(result)); });
  }
  return results;
}

void Sqlite::for_each_row(std::string_view statement, std::span<const Parameter> parameters,
                          const std::function<void(Row)>& take) {
  started_ = Clock::now();
  const std::unique_ptr<sqlite3_stmt, decltype(&sqlite3_reset)> running(prepare(statement),
                                                                        sqlite3_reset);
  int position = 0;
  for (const Parameter& parameter : parameters) {
    const std::string name = '$' + std::to_string(++position);
    check(
        bind(running.get(), sqlite3_bind_parameter_index(running.get(), name.c_str()), parameter));
  }
  int code = 0;
  while ((code = sqlite3_step(running.get())) == SQLITE_ROW) {
    take(read_row(running.get()));
  }
  if (code != SQLITE_DONE) check(code);
}

void Sqlite::commit() {
  run_script("COMMIT");
  if (!std::exchange(purging_, false)) return;
  try {
    checkpoint();
  } catch (const StoreError&) {  // NOLINT(bugprone-empty-catch)
    // The transaction is committed. The server's next checkpoint tries again, and logs a failure.
  }
}

// After some errors SQLite has rolled back already, and this then fails harmlessly.
void Sqlite::rollback() noexcept {
  purging_ = false;
  sqlite3_exec(connection_.get(), "ROLLBACK", nullptr, nullptr, nullptr);
}

void Sqlite::run_script(const std::string& statements) {
  started_ = Clock::now();
  check(sqlite3_exec(connection_.get(), statements.c_str(), nullptr, nullptr, nullptr));
}

// SQLite before 3.51.3 can lose pages if one connection starts a checkpoint while another restarts
// the log (https://sqlite.org/wal.html#walresetbug). Holding the write lock rules that out, for all
// threads and processes. A TRUNCATE checkpoint would not do: it goes on without the lock if that is
// busy, and it holds up all writers while it waits for a backup to finish reading.
void Sqlite::checkpoint() {
  if (log_is_empty()) return;
  {
    const Transaction write_lock(*this);
    const Row outcome = Sqlite(file_, wait_limit_).run("PRAGMA wal_checkpoint(PASSIVE)", {}).at(0);
    const bool copied_all = outcome.number(0) == 0 && outcome.number(1) == outcome.number(2);
    if (!copied_all) return;
  }
  // The next write restarts the log, and journal_size_limit then cuts off the old pages.
  Transaction restart(*this);
  run_script("PRAGMA user_version = " + std::to_string(number("PRAGMA user_version")));
  restart.commit();
}

// The log counts as empty if it holds only the page that checkpoint() wrote to restart it.
bool Sqlite::log_is_empty() {
  constexpr std::int64_t kLogAndPageHeaderBytes = 32 + 24;
  const std::int64_t one_page = kLogAndPageHeaderBytes + number("PRAGMA page_size");
  const char* log = sqlite3_filename_wal(sqlite3_db_filename(connection_.get(), "main"));
  std::error_code no_log;
  return std::cmp_equal(std::filesystem::file_size(log, no_log), one_page);
}

int Sqlite::wait_for_lock(void* self, int tries) {
  const Sqlite& sql = *static_cast<Sqlite*>(self);
  if (sql.wait_limit_->expired(sql.started_, kBusyTimeout)) return 0;
  std::this_thread::sleep_for(std::chrono::milliseconds(std::min(1 + tries, 25)));
  return 1;
}

// Only a server stop interrupts a statement. There is no timeout, because a backup may take long.
int Sqlite::must_interrupt(void* self) {
  const Sqlite& sql = *static_cast<Sqlite*>(self);
  return sql.wait_limit_->expired(sql.started_, Clock::duration::max()) ? 1 : 0;
}

sqlite3_stmt* Sqlite::prepare(std::string_view statement) {
  if (const auto found = prepared_.find(statement); found != prepared_.end()) {
    return found->second.get();
  }
  sqlite3_stmt* compiled = nullptr;
  check(sqlite3_prepare_v2(connection_.get(), statement.data(), static_cast<int>(statement.size()),
                           &compiled, nullptr));
  prepared_.emplace(statement, compiled);
  return compiled;
}

void Sqlite::check(int code) const {
  if (code == SQLITE_OK) return;
  throw StoreError(error_kind_of(code),
                   "SQLite: " + std::string(sqlite3_errmsg(connection_.get())));
}

}  // namespace coil::server
