#include "server/store/replays.hpp"

#include <algorithm>
#include <map>

#include <boost/json/parse.hpp>
#include <boost/json/serialize.hpp>

#include "server/base/base64.hpp"

namespace coil::server {
namespace {

// About what the rows and their indexes take besides their data.
constexpr std::int64_t kRowBytes = 200;

std::vector<ReplayEntry> select_entries(Sql& sql, std::string_view condition,
                                        Sql::Parameters parameters) {
  std::vector<ReplayEntry> entries;
  for (const Row& row :
       sql.run("SELECT id, kind, owner, series, round, playback, first_tick, last_tick, subject, "
               "recorded_at, title, bytes FROM replays WHERE " +
                   std::string(condition),
               parameters)) {
    const auto word = [&](std::size_t column) {
      return static_cast<std::uint32_t>(row.number(column));
    };
    // A later release may have added a kind.
    const auto kind =
        std::min(std::ranges::find(kReplayKinds, row.text(1)), kReplayKinds.end() - 1);
    entries.push_back({row.text(0),
                       static_cast<ReplayKind>(kind - kReplayKinds.begin()),
                       row.text(2),
                       static_cast<int>(row.number(3)),
                       static_cast<int>(row.number(4)),
                       {word(5), word(6), word(7), word(8), row.number(9), row.text(10)},
                       row.number(11)});
  }
  return entries;
}

void fill_in_account_names(Sql& sql, std::vector<replay::Part>& parts) {
  std::map<std::int64_t, std::string> names;
  std::vector<Row> accounts;
  for (const replay::Part& part : parts) {
    for (const replay::Name& name : part.names) {
      if (name.account != 0 && names.try_emplace(name.account).second)
        accounts.push_back({{name.account}});
    }
  }
  for (const Row& row :
       sql.run_batch("account", accounts,
                     "SELECT id, name FROM accounts WHERE id IN (SELECT account FROM batch)")) {
    names[row.number(0)] = row.text(1);
  }
  for (replay::Part& part : parts) {
    for (replay::Name& name : part.names) {
      if (name.account != 0) name.text = names[name.account];
    }
  }
}

}  // namespace

bool add_replay(Sql& sql, const ReplayEntry& entry) {
  const replay::Header& header = entry.header;
  return sql.has_rows(
      "INSERT INTO replays VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, 0, $12) "
      "ON CONFLICT DO NOTHING RETURNING 1",
      {entry.key, kReplayKinds[static_cast<std::size_t>(entry.kind)], entry.owner, entry.series,
       entry.round, header.title, header.playback, header.first_tick, header.last_tick,
       header.subject, header.recorded_at, kRowBytes});
}

bool append_replay_part(Sql& sql, std::string_view key, int number, const replay::Part& part) {
  boost::json::array list;
  for (const auto& [text, account] : part.names) {
    list.push_back(account != 0 ? boost::json::value(account) : boost::json::value(text));
  }
  const std::string names = boost::json::serialize(list);
  const std::string data = to_base64(part.data);
  if (!sql.has_rows(
          "UPDATE replays SET parts = parts + 1, bytes = bytes + $3 "
          "WHERE id = $1 AND parts = $2 AND bytes + $3 <= $4 RETURNING 1",
          {key, number, std::ssize(names) + std::ssize(data) + kRowBytes, kMaxReplayBytes})) {
    return false;
  }
  sql.run("INSERT INTO replay_parts VALUES ($1, $2, $3, $4)", {key, number, names, data});
  return true;
}

void add_replay_module(Sql& sql, std::uint32_t playback, std::string_view module) {
  if (sql.has_rows("SELECT 1 FROM replay_modules WHERE playback = $1", {playback})) return;
  sql.run("INSERT INTO replay_modules VALUES ($1, $2) ON CONFLICT DO NOTHING",
          {playback, to_base64(module)});
}

std::optional<ReplayEntry> find_replay(Sql& sql, std::string_view key) {
  const std::vector<ReplayEntry> found = select_entries(sql, "id = $1 AND parts > 0", {key});
  return found.empty() ? std::nullopt : std::optional(found[0]);
}

std::vector<replay::Part> replay_parts(Sql& sql, std::string_view key) {
  std::vector<replay::Part> parts;
  for (const Row& row :
       sql.run("SELECT names, data FROM replay_parts WHERE replay = $1 ORDER BY number", {key})) {
    replay::Part& part = parts.emplace_back(replay::Part{.data = from_base64(row.text(1))});
    const boost::json::value names = boost::json::parse(row.text(0));
    for (const boost::json::value& name : names.as_array()) {
      part.names.push_back(name.is_string() ? replay::Name{std::string(name.get_string())}
                                            : replay::Name{.account = name.as_int64()});
    }
  }
  fill_in_account_names(sql, parts);
  return parts;
}

std::string replay_module(Sql& sql, std::uint32_t playback) {
  const std::vector<Row> rows =
      sql.run("SELECT module FROM replay_modules WHERE playback = $1", {playback});
  return rows.empty() ? "" : from_base64(rows[0].text(0));
}

std::vector<ReplayEntry> replays_of(Sql& sql, std::string_view owner) {
  return select_entries(sql, "owner = $1 AND parts > 0 ORDER BY recorded_at, id", {owner});
}

std::vector<ReplayEntry> list_replays(Sql& sql, std::string_view prefix, Page page) {
  return select_entries(
      sql, "id >= $1 AND id < $1 || '~' ORDER BY recorded_at DESC, id LIMIT $2 OFFSET $3",
      {prefix, page.limit, page.offset});
}

void delete_replay(Sql& sql, std::string_view key) {
  sql.run("DELETE FROM replays WHERE id = $1", {key});
}

bool delete_old_replays(Sql& sql, UnixTime before, std::int64_t max_bytes) {
  // Few, because a replay may have hundreds of large rows.
  constexpr int kBatchReplays = 20;
  const auto delete_batch = [&](std::string_view condition, Sql::Parameters parameters) {
    const std::vector<ReplayEntry> found = select_entries(
        sql, std::string(condition) + " LIMIT " + std::to_string(kBatchReplays), parameters);
    for (const ReplayEntry& entry : found) {
      delete_replay(sql, entry.key);
    }
    return found.size() == kBatchReplays;
  };
  if (delete_batch("recorded_at < $1 AND kind <> 'report'", {before}) ||
      delete_batch("kind = 'report' AND owner NOT IN (SELECT CAST(id AS TEXT) FROM reports)", {})) {
    return true;
  }

  // The kind that takes the most gives way, so that no flood of clips pushes out an event's rounds.
  const std::vector<Row> kinds =
      sql.run("SELECT kind, SUM(bytes) FROM replays GROUP BY kind ORDER BY 2 DESC", {});
  std::int64_t excess = -max_bytes;
  for (const Row& kind : kinds) {
    excess += kind.number(1);
  }
  if (excess <= 0) return false;
  for (const ReplayEntry& entry : select_entries(sql, "kind = $1 ORDER BY recorded_at LIMIT $2",
                                                 {kinds[0].text(0), kBatchReplays})) {
    delete_replay(sql, entry.key);
    excess -= entry.bytes;
    if (excess <= 0) break;
  }
  return excess > 0;
}

}  // namespace coil::server
