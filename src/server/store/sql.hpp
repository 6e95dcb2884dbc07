// The interface of a connection to SQLite or PostgreSQL. Queries use the parameters $1, $2 and so
// on. Values are integers or text.
#pragma once

#include <algorithm>
#include <concepts>
#include <cstdint>
#include <initializer_list>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace coil::server {

class StoreError : public std::runtime_error {
 public:
  enum class Kind : std::uint8_t { kFull, kDamaged, kBadText, kOther };

  StoreError(Kind error_kind, const std::string& message)
      : std::runtime_error(message), kind(error_kind) {}

  Kind kind;
};

struct Parameter {
  Parameter(std::integral auto number) : value(static_cast<std::int64_t>(number)) {}
  Parameter(const std::convertible_to<std::string_view> auto& text)
      : value(std::string_view(text)) {}

  std::variant<std::int64_t, std::string_view> value;
};

struct Row {
  // NULL reads as 0, or as an empty string.
  std::int64_t number(std::size_t column) const;
  std::string text(std::size_t column) const;

  std::vector<std::variant<std::monostate, std::int64_t, std::string>> cells;
};

// Which other transactions one waits for in PostgreSQL. SQLite always has one writer at a time.
enum class WriteLock : std::uint8_t {
  kRows,       // those that have locked the same rows
  kSerial,     // also every other kSerial transaction
  kExclusive,  // all of them, and they all wait for it
};

// What a query does about a row that another transaction has locked.
enum class IfLocked : std::uint8_t { kWait, kSkip };

// Every call may throw StoreError. One thread uses it at a time.
class Sql {
 public:
  using Parameters = std::initializer_list<Parameter>;

  virtual ~Sql() = default;

  // Runs one statement. Outside a transaction, what it wrote is on disk when it returns.
  std::vector<Row> run(std::string_view statement, Parameters parameters) {
    return execute(statement, parameters);
  }
  // Runs a statement that reads `rows` as the table `batch`, whose `columns` are like "id, name".
  // PostgreSQL takes all rows in one round trip. SQLite takes one row at a time, so the statement
  // must treat each row on its own. No cell may be NULL.
  virtual std::vector<Row> run_batch(std::string_view columns, std::span<const Row> rows,
                                     std::string_view statement) = 0;
  // The clause that makes a SELECT lock its rows until the transaction ends.
  virtual std::string_view for_update(IfLocked if_locked) const = 0;

  virtual void begin(WriteLock lock) = 0;
  virtual void commit() = 0;
  virtual void rollback() noexcept = 0;
  // On commit, tries to erase the rows that this transaction deleted from the database's files.
  virtual void purge_on_commit() {}
  // Lets this connection cache up to 256 MB for as long as it lasts. With the usual cache, a large
  // transaction writes the same pages to disk again and again.
  virtual void enlarge_cache() {}

  bool has_rows(std::string_view statement, Parameters parameters) {
    return !run(statement, parameters).empty();
  }
  // Returns the first cell of the result, or 0 if there are no rows.
  std::int64_t number(std::string_view statement, Parameters parameters = {});

 protected:
  virtual std::vector<Row> execute(std::string_view statement,
                                   std::span<const Parameter> parameters) = 0;
};

// Rolls back on destruction, unless it was committed.
class Transaction {
 public:
  explicit Transaction(Sql& sql, WriteLock lock = WriteLock::kSerial) : sql_(&sql) {
    sql.begin(lock);
  }
  Transaction(const Transaction&) = delete;
  ~Transaction() {
    if (sql_ != nullptr) sql_->rollback();
  }

  void commit() {
    sql_->commit();
    sql_ = nullptr;
  }

 private:
  Sql* sql_;
};

// One page of a long list.
struct Page {
  std::int64_t offset = 0;
  int limit = 0;
};

// Formats ids as a parameter for `IN (SELECT value FROM json_each($1))`.
std::string id_list(std::span<const std::int64_t> ids);

// Splits a long list into batches that take well under a statement's time limit.
template <class Item>
std::vector<std::span<Item>> in_batches(std::span<Item> items, std::size_t most_items = 5000) {
  std::vector<std::span<Item>> batches;
  for (std::size_t first = 0; first < items.size(); first += most_items) {
    batches.push_back(items.subspan(first, std::min(most_items, items.size() - first)));
  }
  return batches;
}

}  // namespace coil::server
