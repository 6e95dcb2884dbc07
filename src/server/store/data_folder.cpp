#include "server/store/data_folder.hpp"

#include <cstring>
#include <fstream>

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>

#include "server/base/clock.hpp"
#include "server/base/log.hpp"
#include "server/base/start_error.hpp"
#include "server/base/text.hpp"
#include "server/store/atomic_file.hpp"

namespace coil::server {
namespace {

namespace fs = std::filesystem;

constexpr std::int64_t kApplicationId = 0x436f696c;  // "Coil"

std::string quoted_path(const fs::path& path) {
  return in_quotes(path.string());
}

// A database that a server has used is in WAL mode, and a backup is not.
bool is_backup(const fs::path& file) try {
  if (!fs::is_regular_file(file)) return false;
  Sqlite sql(file);
  return sql.number("PRAGMA application_id") == kApplicationId &&
         sql.run("PRAGMA journal_mode", {}).at(0).text(0) != "wal";
} catch (const StoreError&) {
  return false;
}

[[noreturn]] void throw_damaged(const fs::path& file, std::string_view symptom) {
  throw StartError(
      fmt::format("{} is damaged, or is not Coil's database ({}). It has been left as it is. "
                  "`coil restore FILE` puts a sound backup in place.",
                  quoted_path(file), symptom));
}

}  // namespace

DataFolder::DataFolder(const fs::path& path, Migrations migrations)
    : path_(path), database_(path / "coil.db"), migrations_(std::move(migrations)) {}

void DataFolder::lock() {
  if (lock_) return;
  make_private_folder(path_);
  net::Descriptor file = open_private_file(path_ / "coil.lock", O_RDWR | O_CREAT);
  if (flock(file.number(), LOCK_EX | LOCK_NB) != 0) {
    throw StartError(
        errno == EWOULDBLOCK
            ? fmt::format("Another Coil server is using the data folder {}. Stop it, or choose "
                          "another folder with --data.",
                          quoted_path(path_))
            : fmt::format("Cannot lock the data folder {}: {}.", quoted_path(path_),
                          strerror(errno)));
  }
  lock_ = std::move(file);
}

void DataFolder::prepare() try {
  // A broken symbolic link may point to an unmounted disk, so it must not get a new database.
  if (!fs::exists(fs::symlink_status(database_))) create();
  check_writable();
  if (const std::size_t version = checked_version(database_); version < migrations_.size()) {
    lock();
    const fs::path copy = path_ / fmt::format("before-upgrade-from-{}.db", version);
    back_up(copy);
    log_info(fmt::format("Upgrading the database. The old one is kept as {}.", quoted_path(copy)));
    migrate(database_, version);
  }
  Sqlite(database_).run_script("PRAGMA journal_mode = WAL");
} catch (const StoreError& error) {
  throw StartError(fmt::format("Cannot open {}. {}.", quoted_path(database_), error.what()));
}

void DataFolder::check() const try { checked_version(database_); } catch (const StoreError& error) {
  throw StartError(fmt::format("Cannot open {}. {}.", quoted_path(database_), error.what()));
}

std::unique_ptr<Sqlite> DataFolder::open() const {
  return std::make_unique<Sqlite>(database_, wait_limit());
}

void DataFolder::back_up(const fs::path& copy) const try {
  check_exists();
  if (fs::exists(copy) && (fs::equivalent(copy, database_) || !is_backup(copy))) {
    throw StartError(fmt::format("{} exists, and is not an earlier backup. Choose another name.",
                                 quoted_path(copy)));
  }
  const AtomicFile pending(copy);
  copy_checked(database_, pending);
  pending.commit();
} catch (const StoreError& error) {
  throw StartError(fmt::format("Cannot back up to {}. {}.", quoted_path(copy), error.what()));
}

std::ifstream DataFolder::back_up() const try {
  check_exists();
  const AtomicFile pending(path_ / "backup.db");
  copy_checked(database_, pending);
  return std::ifstream(pending.path(), std::ios::binary);
} catch (const StoreError& error) {
  throw StartError(fmt::format("Cannot back up {}. {}.", quoted_path(database_), error.what()));
}

std::optional<fs::path> DataFolder::restore(const fs::path& copy) try {
  if (!fs::is_regular_file(copy)) {
    throw StartError(fmt::format("{} is not a file.", quoted_path(copy)));
  }
  lock();
  const AtomicFile pending(database_);
  copy_checked(copy, pending);
  pending.sync();

  // The old write-ahead log moves too, or SQLite would apply it to the restored database.
  std::optional<fs::path> old_folder;
  for (const char* suffix : kSqliteFileSuffixes) {
    const fs::path file = with_suffix(database_, suffix);
    if (!fs::exists(file)) continue;
    old_folder = old_folder.value_or(path_ / fmt::format("replaced-{}-{}", unix_now(), getpid()));
    fs::create_directory(*old_folder, path_);
    fs::rename(file, *old_folder / file.filename());
  }
  pending.commit();
  return old_folder;
} catch (const StoreError& error) {
  throw StartError(fmt::format("Cannot restore {}. {}.", quoted_path(copy), error.what()));
}

std::optional<fs::path> DataFolder::restore(std::istream& copy) {
  lock();
  const AtomicFile received(path_ / "standard-input");
  std::ofstream file(received.path(), std::ios::binary);
  if (copy.peek() == EOF) throw StartError("Nothing came on standard input.");
  if (!(file << copy.rdbuf() << std::flush) || copy.peek() != EOF) {
    throw StartError(
        fmt::format("Cannot write to {}: {}.", quoted_path(received.path()), strerror(errno)));
  }
  file.close();
  return restore(received.path());
}

void DataFolder::create() {
  lock();
  if (fs::exists(with_suffix(database_, "-wal"))) {
    throw_damaged(database_, "it is missing, but its log is there");
  }
  for (const fs::path& entry : fs::directory_iterator(path_)) {
    if (entry.filename().string().starts_with("replaced-")) {
      throw_damaged(database_, fmt::format("it is missing, but {} is there", quoted_path(entry)));
    }
  }
  const AtomicFile pending(database_);
  migrate(pending.path(), 0);
  pending.commit();
}

// SQLite silently opens an unwritable database read-only, and copies its mode to the files that it
// creates beside it. This check opens no file, because closing one drops SQLite's locks on it.
void DataFolder::check_writable() const {
  // SQLite keeps its other files beside the target of a link.
  const fs::path database = fs::is_symlink(database_) ? weakly_canonical(database_) : database_;
  std::vector<fs::path> paths{database.parent_path()};
  for (const char* suffix : kSqliteFileSuffixes) {
    paths.push_back(with_suffix(database, suffix));
  }
  std::vector<std::string> problems;
  for (const fs::path& path : paths) {
    if (faccessat(AT_FDCWD, path.c_str(), R_OK | W_OK, AT_EACCESS) == 0 || errno == ENOENT)
      continue;
    const std::string reason = strerror(errno);
    problems.push_back(fmt::format("{} ({})", quoted_path(path), reason));
  }
  if (problems.empty()) return;
  throw StartError(
      fmt::format("Cannot write to {}. The user that runs Coil needs to read and write each. Check "
                  "the owner and the mode.",
                  fmt::join(problems, ", ")));
}

void DataFolder::check_exists() const {
  if (exists()) return;
  throw StartError(fmt::format("There is no database in {}. Name the server's folder with --data.",
                               quoted_path(path_)));
}

// VACUUM copies an index as it is, and only the full check compares an index with its table. The
// check runs on the copy, so that it also finds errors made while writing the copy.
void DataFolder::copy_checked(const fs::path& source, const AtomicFile& pending) const {
  checked_version(source);
  Sqlite(source, wait_limit()).run("VACUUM INTO $1", {pending.path().string()});
  const std::string result =
      Sqlite(pending.path(), wait_limit()).run("PRAGMA integrity_check(1)", {}).at(0).text(0);
  if (result != "ok") throw_damaged(source, in_quotes(result));
}

void DataFolder::migrate(const fs::path& file, std::size_t from_version) const {
  Sqlite sql(file);
  Transaction transaction(sql);
  for (const std::string& step : std::span(migrations_).subspan(from_version)) {
    sql.run_script(step);
  }
  sql.run_script(fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}", kApplicationId,
                             migrations_.size()));
  transaction.commit();
}

std::size_t DataFolder::checked_version(const fs::path& file) const try {
  // SQLite would treat an empty file as a new database, and delete its write-ahead log.
  if (fs::exists(file) && fs::is_empty(file)) throw_damaged(file, "it is empty");
  Sqlite sql(file, wait_limit());
  if (sql.number("PRAGMA application_id") != kApplicationId) {
    throw_damaged(file, "it lacks Coil's mark");
  }
  const auto version = static_cast<std::size_t>(sql.number("PRAGMA user_version"));
  if (version > migrations_.size()) {
    throw StartError(
        fmt::format("{} is from a newer Coil: its format is {}, and this one reads up to {}. Run "
                    "the newer one, or restore a backup from before the upgrade.",
                    quoted_path(file), version, migrations_.size()));
  }
  if (const std::string result = sql.run("PRAGMA quick_check(1)", {}).at(0).text(0);
      result != "ok") {
    throw_damaged(file, in_quotes(result));
  }
  return version;
} catch (const StoreError& error) {
  if (error.kind == StoreError::Kind::kDamaged) throw_damaged(file, error.what());
  throw;
}

}  // namespace coil::server
