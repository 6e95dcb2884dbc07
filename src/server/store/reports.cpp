#include "server/store/reports.hpp"

#include <boost/json/parse.hpp>
#include <boost/json/serialize.hpp>

namespace coil::server {
namespace {

Report read_report(const Row& row) {
  return {row.number(0), row.number(1), row.text(2), row.text(3), row.text(4),
          row.text(5),   row.text(6),   row.text(7), row.text(8), row.text(9)};
}

}  // namespace

bool add_report(Sql& sql, const Report& report) {
  return sql.has_rows(
      "INSERT INTO reports SELECT $1, $2, $3, $4, $5, $6, $7, $8, $9, $10 "
      "WHERE (SELECT COUNT(*) FROM reports) < $11 RETURNING 1",
      {report.id, report.created_at, report.reporter, report.reporter_name, report.target,
       report.target_name, report.address, report.room, report.reason, report.chat,
       kMaxOpenReports});
}

std::optional<Report> close_report(Sql& sql, std::int64_t id) {
  const std::vector<Row> rows = sql.run("DELETE FROM reports WHERE id = $1 RETURNING *", {id});
  return rows.empty() ? std::nullopt : std::optional(read_report(rows[0]));
}

void mark_deleted_in_reports(Sql& sql, std::int64_t message_id) {
  const std::string pattern = '%' + std::to_string(message_id) + '%';
  Transaction transaction(sql);
  for (const Row& row : sql.run("SELECT id, chat FROM reports WHERE chat LIKE $1", {pattern})) {
    boost::json::value chat = boost::json::parse(row.text(1));
    for (boost::json::value& message : chat.as_array()) {
      if (message.at("id") == message_id) message.as_object()["deleted"] = true;
    }
    sql.run("UPDATE reports SET chat = $2 WHERE id = $1",
            {row.number(0), boost::json::serialize(chat)});
  }
  transaction.commit();
}

std::vector<Report> open_reports(Sql& sql, Page page) {
  std::vector<Report> reports;
  for (const Row& row : sql.run("SELECT * FROM reports ORDER BY created_at, id LIMIT $1 OFFSET $2",
                                {page.limit, page.offset})) {
    reports.push_back(read_report(row));
  }
  return reports;
}

}  // namespace coil::server
