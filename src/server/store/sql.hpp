// The interface of a connection to SQLite or PostgreSQL. Queries use the parameters $1, $2 and so
// on. Values are integers or text.
#pragma once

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

// Every call may throw StoreError. One thread uses it at a time.
class Sql {
 public:
  using Parameters = std::initializer_list<Parameter>;

  virtual ~Sql() = default;

  // Runs one statement. Outside a transaction, what it wrote is on disk when it returns.
  virtual std::vector<Row> run(std::string_view statement, Parameters parameters) = 0;
  // Starts a transaction, after waiting until no other connection is writing.
  virtual void begin() = 0;
  virtual void commit() = 0;
  virtual void rollback() noexcept = 0;
  // On commit, tries to erase the rows that this transaction deleted from the database's files.
  virtual void purge_on_commit() {}

  bool has_rows(std::string_view statement, Parameters parameters) {
    return !run(statement, parameters).empty();
  }
  // Returns the first cell of the result, or 0 if there are no rows.
  std::int64_t number(std::string_view statement, Parameters parameters = {});
};

// Rolls back on destruction, unless it was committed.
class Transaction {
 public:
  explicit Transaction(Sql& sql) : sql_(&sql) { sql.begin(); }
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

}  // namespace coil::server
