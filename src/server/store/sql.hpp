// A connection to the database, whichever kind it is. The queries beside this file are written
// against it, with parameters $1, $2 and so on, and hold only whole numbers and text.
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

  StoreError(Kind fault, const std::string& message) : std::runtime_error(message), kind(fault) {}

  Kind kind;
};

struct Parameter {
  Parameter(std::integral auto number) : value(static_cast<std::int64_t>(number)) {}
  Parameter(const std::convertible_to<std::string_view> auto& text)
      : value(std::string_view(text)) {}

  std::variant<std::int64_t, std::string_view> value;
};

struct Row {
  // NULL reads as 0, or as no text.
  std::int64_t number(std::size_t column) const;
  std::string text(std::size_t column) const;

  std::vector<std::variant<std::monostate, std::int64_t, std::string>> cells;
};

// Every call may throw StoreError. One thread uses it at a time.
class Sql {
 public:
  using Parameters = std::initializer_list<Parameter>;

  virtual ~Sql() = default;

  // One statement. Outside a transaction, what it wrote is on disk when it returns.
  virtual std::vector<Row> run(std::string_view statement, Parameters parameters) = 0;
  // Waits until nobody else is writing.
  virtual void begin() = 0;
  virtual void commit() = 0;
  virtual void roll_back() noexcept = 0;
  // Asks that what this transaction deletes be gone from the database's files once it commits.
  virtual void purge_on_commit() {}

  bool finds(std::string_view statement, Parameters parameters) {
    return !run(statement, parameters).empty();
  }
  // The first cell of the answer, or 0.
  std::int64_t number(std::string_view statement, Parameters parameters = {});
};

// Undone, unless it is committed.
class Transaction {
 public:
  explicit Transaction(Sql& sql) : sql_(&sql) { sql.begin(); }
  Transaction(const Transaction&) = delete;
  ~Transaction() {
    if (sql_ != nullptr) sql_->roll_back();
  }

  void commit() {
    sql_->commit();
    sql_ = nullptr;
  }

 private:
  Sql* sql_;
};

// A part of a long list.
struct Page {
  std::int64_t skip = 0;
  int most = 0;
};

// A parameter for `IN (SELECT value FROM json_each($1))`.
std::string id_list(std::span<const std::int64_t> ids);

}  // namespace coil::server
