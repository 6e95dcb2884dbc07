#include "server/store/sql.hpp"

#include <fmt/format.h>

namespace coil::server {

std::int64_t Row::number(std::size_t column) const {
  const auto* value = std::get_if<std::int64_t>(&cells.at(column));
  return value == nullptr ? 0 : *value;
}

std::string Row::text(std::size_t column) const {
  const auto* value = std::get_if<std::string>(&cells.at(column));
  return value == nullptr ? std::string() : *value;
}

std::int64_t Sql::number(std::string_view statement, Parameters parameters) {
  const std::vector<Row> rows = run(statement, parameters);
  return rows.empty() ? 0 : rows[0].number(0);
}

std::string id_list(std::span<const std::int64_t> ids) {
  return fmt::format("[{}]", fmt::join(ids, ","));
}

}  // namespace coil::server
