#include "server/store/sqlite.hpp"

#include <sqlite3.h>

namespace coil::server {
namespace {

constexpr int kWriterWaitMs = 10'000;

StoreError::Kind fault_of(int code) {
  // A quota, or a limit on a file's size, shows as a write that fails.
  if (code == SQLITE_FULL || code == SQLITE_IOERR_WRITE || code == SQLITE_IOERR_SHMSIZE) {
    return StoreError::Kind::kFull;
  }
  const int primary = code & 0xff;
  return primary == SQLITE_CORRUPT || primary == SQLITE_NOTADB ? StoreError::Kind::kDamaged
                                                               : StoreError::Kind::kOther;
}

int bind(sqlite3_stmt* statement, int place, const Parameter& parameter) {
  if (const auto* number = std::get_if<std::int64_t>(&parameter.value)) {
    return sqlite3_bind_int64(statement, place, *number);
  }
  const auto text = std::get<std::string_view>(parameter.value);
  // With no address, the text would be bound as NULL.
  return sqlite3_bind_text64(statement, place, text.empty() ? "" : text.data(), text.size(),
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

void Sqlite::Close::operator()(sqlite3* connection) const {
  sqlite3_close(connection);
}

void Sqlite::Close::operator()(sqlite3_stmt* statement) const {
  sqlite3_finalize(statement);
}

Sqlite::Sqlite(const std::filesystem::path& file) {
  sqlite3* opened = nullptr;
  // Absolute, or a name that starts with "file:" could be read as a URI.
  const int code = sqlite3_open_v2(absolute(file).c_str(), &opened,
                                   SQLITE_OPEN_READWRITE | SQLITE_OPEN_EXRESCODE, nullptr);
  connection_.reset(opened);
  check(code);
  sqlite3_busy_timeout(opened, kWriterWaitMs);
  run_script(
      "PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;"
      "PRAGMA journal_size_limit = 16777216");
}

std::vector<Row> Sqlite::run(std::string_view statement, Parameters parameters) {
  const std::unique_ptr<sqlite3_stmt, decltype(&sqlite3_reset)> running(prepare(statement),
                                                                        sqlite3_reset);
  int nth = 0;
  for (const Parameter& parameter : parameters) {
    const std::string name = '$' + std::to_string(++nth);
    check(
        bind(running.get(), sqlite3_bind_parameter_index(running.get(), name.c_str()), parameter));
  }
  std::vector<Row> rows;
  int code = 0;
  while ((code = sqlite3_step(running.get())) == SQLITE_ROW) {
    rows.push_back(read_row(running.get()));
  }
  if (code != SQLITE_DONE) check(code);
  return rows;
}

// After some errors SQLite has rolled back already, and this then fails harmlessly.
void Sqlite::roll_back() noexcept {
  sqlite3_exec(connection_.get(), "ROLLBACK", nullptr, nullptr, nullptr);
}

void Sqlite::run_script(const std::string& statements) {
  check(sqlite3_exec(connection_.get(), statements.c_str(), nullptr, nullptr, nullptr));
}

sqlite3_stmt* Sqlite::prepare(std::string_view statement) {
  if (const auto found = prepared_.find(statement); found != prepared_.end()) {
    return found->second.get();
  }
  sqlite3_stmt* fresh = nullptr;
  check(sqlite3_prepare_v2(connection_.get(), statement.data(), static_cast<int>(statement.size()),
                           &fresh, nullptr));
  prepared_.emplace(statement, fresh);
  return fresh;
}

void Sqlite::check(int code) const {
  if (code == SQLITE_OK) return;
  throw StoreError(fault_of(code), "SQLite: " + std::string(sqlite3_errmsg(connection_.get())));
}

}  // namespace coil::server
