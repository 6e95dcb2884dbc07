#include "server/store/data_folder.hpp"

#include <array>
#include <cstring>

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>

#include "server/clock.hpp"
#include "server/log.hpp"
#include "server/start_error.hpp"
#include "server/store/sqlite.hpp"
#include "server/text.hpp"

namespace coil::server {
namespace {

namespace fs = std::filesystem;

constexpr std::int64_t kApplicationId = 0x436f696c;  // "Coil"
constexpr std::array kDatabaseParts{"", "-wal", "-shm", "-journal"};

std::string named(const fs::path& path) {
  return in_quotes(path.string());
}

fs::path with_suffix(fs::path path, std::string_view suffix) {
  return path += suffix;
}

// What is made is for its owner alone, since it holds hashes of passwords.
net::Descriptor open_or_throw(const fs::path& path, int flags) {
  net::Descriptor file(open(path.c_str(), flags | O_CLOEXEC, 0600));
  if (file.number() < 0) {
    throw StartError(fmt::format("Cannot write to {}: {}.", named(path), strerror(errno)));
  }
  return file;
}

void sync_to_disk(const fs::path& path) {
  if (fsync(open_or_throw(path, O_RDONLY).number()) != 0) {
    throw StartError(fmt::format("Cannot save {}: {}.", named(path), strerror(errno)));
  }
}

// A database that takes its name only once it is whole and on disk.
class Draft {
 public:
  explicit Draft(const fs::path& goal)
      : goal_(absolute(goal)), path_(with_suffix(goal_, fmt::format(".{}.part", getpid()))) {
    open_or_throw(path_, O_WRONLY | O_CREAT | O_TRUNC | O_NOFOLLOW);
  }
  Draft(const Draft&) = delete;
  ~Draft() {
    std::error_code ignored;
    for (const char* part : kDatabaseParts) {
      fs::remove(with_suffix(path_, part), ignored);
    }
  }

  const fs::path& path() const { return path_; }
  void copy_from(const fs::path& source) const {
    Sqlite(source).run("VACUUM INTO $1", {path_.string()});
    sync_to_disk(path_);
  }
  void publish() const {
    fs::rename(path_, goal_);
    sync_to_disk(goal_.parent_path());
  }

 private:
  fs::path goal_;
  fs::path path_;
};

// A database that a server has used, unlike a backup, keeps a log.
bool is_backup(const fs::path& file) try {
  Sqlite sql(file);
  return sql.number("PRAGMA application_id") == kApplicationId &&
         sql.run("PRAGMA journal_mode", {}).at(0).text(0) != "wal";
} catch (const StoreError&) {
  return false;
}

[[noreturn]] void refuse_damaged(const fs::path& file, std::string_view sign) {
  throw StartError(
      fmt::format("{} is damaged, or is not Coil's database ({}). It has been left as it is. "
                  "`coil restore FILE` puts a sound backup in place.",
                  named(file), sign));
}

}  // namespace

DataFolder::DataFolder(const fs::path& path, Migrations migrations)
    : path_(path), database_(path / "coil.db"), migrations_(migrations) {}

void DataFolder::lock() {
  if (lock_) return;
  std::error_code error;
  if (fs::create_directories(path_, error)) fs::permissions(path_, fs::perms::owner_all, error);
  if (error) {
    throw StartError(fmt::format("Cannot make the data folder {}: {}. Choose another with --data.",
                                 named(path_), error.message()));
  }
  net::Descriptor file = open_or_throw(path_ / "coil.lock", O_RDWR | O_CREAT);
  if (flock(file.number(), LOCK_EX | LOCK_NB) != 0) {
    throw StartError(
        errno == EWOULDBLOCK
            ? fmt::format("Another Coil server is using the data folder {}. Stop it, or choose "
                          "another folder with --data.",
                          named(path_))
            : fmt::format("Cannot lock the data folder {}: {}.", named(path_), strerror(errno)));
  }
  lock_ = std::move(file);
}

void DataFolder::prepare() try {
  // A link whose target is gone, as on a disk that is not mounted, is not a fresh start.
  if (!fs::exists(fs::symlink_status(database_))) create();
  if (const std::size_t version = checked_version(database_); version < migrations_.size()) {
    lock();
    const fs::path copy = path_ / fmt::format("before-upgrade-from-{}.db", version);
    back_up(copy);
    log_info(fmt::format("Upgrading the database. The old one is kept as {}.", named(copy)));
    migrate(database_, version);
  }
  Sqlite(database_).run_script("PRAGMA journal_mode = WAL");
} catch (const StoreError& error) {
  throw StartError(fmt::format("Cannot open {}. {}.", named(database_), error.what()));
}

std::unique_ptr<Sql> DataFolder::connect() const {
  return std::make_unique<Sqlite>(database_);
}

void DataFolder::back_up(const fs::path& copy) const try {
  if (!fs::exists(database_)) {
    throw StartError(fmt::format(
        "There is no database in {}. Name the server's folder with --data.", named(path_)));
  }
  if (fs::exists(copy) && (fs::equivalent(copy, database_) || !is_backup(copy))) {
    throw StartError(
        fmt::format("{} exists, and is not an earlier backup. Choose another name.", named(copy)));
  }
  // Or a sound backup could be replaced by a useless one.
  checked_version(database_);
  const Draft draft(copy);
  draft.copy_from(database_);
  draft.publish();
} catch (const StoreError& error) {
  throw StartError(fmt::format("Cannot back up to {}. {}.", named(copy), error.what()));
}

std::optional<fs::path> DataFolder::restore(const fs::path& copy) try {
  if (!fs::is_regular_file(copy)) throw StartError(fmt::format("{} is not a file.", named(copy)));
  checked_version(copy);
  lock();
  const Draft draft(database_);
  draft.copy_from(copy);

  // The old log must go too: SQLite would apply it to the new database.
  std::optional<fs::path> aside;
  for (const char* part : kDatabaseParts) {
    const fs::path file = with_suffix(database_, part);
    if (!fs::exists(file)) continue;
    aside = aside.value_or(path_ / fmt::format("replaced-{}-{}", unix_now(), getpid()));
    fs::create_directory(*aside, path_);
    fs::rename(file, *aside / file.filename());
  }
  draft.publish();
  return aside;
} catch (const StoreError& error) {
  throw StartError(fmt::format("Cannot restore {}. {}.", named(copy), error.what()));
}

void DataFolder::create() {
  lock();
  if (fs::exists(with_suffix(database_, "-wal"))) {
    refuse_damaged(database_, "it is missing, but its log is there");
  }
  for (const fs::path& entry : fs::directory_iterator(path_)) {
    if (entry.filename().string().starts_with("replaced-")) {
      refuse_damaged(database_, fmt::format("it is missing, but {} is there", named(entry)));
    }
  }
  const Draft draft(database_);
  migrate(draft.path(), 0);
  draft.publish();
}

void DataFolder::migrate(const fs::path& file, std::size_t from_version) const {
  Sqlite sql(file);
  Transaction transaction(sql);
  for (const std::string_view step : migrations_.subspan(from_version)) {
    sql.run_script(std::string(step));
  }
  sql.run_script(fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}", kApplicationId,
                             migrations_.size()));
  transaction.commit();
}

std::size_t DataFolder::checked_version(const fs::path& file) const try {
  // SQLite would take it for a new database, and throw its log away.
  if (fs::exists(file) && fs::is_empty(file)) refuse_damaged(file, "it is empty");
  Sqlite sql(file);
  if (sql.number("PRAGMA application_id") != kApplicationId) {
    refuse_damaged(file, "it lacks Coil's mark");
  }
  const auto version = static_cast<std::size_t>(sql.number("PRAGMA user_version"));
  if (version > migrations_.size()) {
    throw StartError(
        fmt::format("{} is from a newer Coil: its format is {}, and this one reads up to {}. Run "
                    "the newer one, or restore a backup from before the upgrade.",
                    named(file), version, migrations_.size()));
  }
  if (const std::string verdict = sql.run("PRAGMA quick_check(1)", {}).at(0).text(0);
      verdict != "ok") {
    refuse_damaged(file, in_quotes(verdict));
  }
  return version;
} catch (const StoreError& error) {
  if (error.kind == StoreError::Kind::kDamaged) refuse_damaged(file, error.what());
  throw;
}

}  // namespace coil::server
