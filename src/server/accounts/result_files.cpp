#include "server/accounts/result_files.hpp"

#include <algorithm>
#include <cstring>
#include <fstream>
#include <sstream>

#include <fcntl.h>
#include <fmt/core.h>

#include "server/base/log.hpp"
#include "server/base/secrets.hpp"
#include "server/base/start_error.hpp"
#include "server/base/text.hpp"
#include "server/store/atomic_file.hpp"

namespace coil::server {
namespace {

namespace fs = std::filesystem;

constexpr const char* kReserveName = "results.reserve";
// For about 15,000 results.
constexpr off_t kReserveBytes = 1 << 20;

std::string result_line(const Game& game) {
  const room::Result& result = game.result;
  return fmt::format("{} {} {} {} {} {} {:d} {}\n", game.id, game.ended_at, result.account,
                     result.size, result.kills, result.seconds, result.died, result.mode);
}

// Null unless all of the file is results.
std::optional<std::vector<Game>> read_result_file(const fs::path& path) {
  std::ifstream file(path);
  std::vector<Game> games;
  for (std::string line; std::getline(file, line);) {
    Game& game = games.emplace_back();
    room::Result& result = game.result;
    std::istringstream fields(line);
    fields >> game.id >> game.ended_at >> result.account >> result.size >> result.kills >>
        result.seconds >> result.died;
    if (!fields) return std::nullopt;
    if (std::string mode; fields >> mode) result.mode = mode;
  }
  if (!file.eof()) return std::nullopt;
  return games;
}

// Overwrites the file with as many whole lines as fit, and returns those.
std::string_view write_whole_lines(const fs::path& path, std::string_view text) {
  const net::Descriptor file = open_private_file(path, O_WRONLY);
  const ssize_t written = ::write(file.number(), text.data(), text.size());
  if (written >= 0) text = text.substr(0, text.substr(0, written).rfind('\n') + 1);
  if (written < 0 || ftruncate(file.number(), std::ssize(text)) != 0) {
    throw StartError(
        fmt::format("Cannot write to {}: {}.", in_quotes(path.string()), strerror(errno)));
  }
  return text;
}

}  // namespace

ResultFiles::ResultFiles(fs::path folder, std::string_view database_tag)
    : folder_(std::move(folder)), prefix_(fmt::format("results-{}-", database_tag)) {}

void ResultFiles::reserve_space() const {
  // A disk that is full already is no reason not to start.
  const net::Descriptor file(
      open((folder_ / kReserveName).c_str(), O_WRONLY | O_CREAT | O_CLOEXEC, 0600));
  std::ignore = posix_fallocate(file.number(), 0, kReserveBytes);
}

std::vector<Game> ResultFiles::read() {
  std::vector<Game> all;
  std::error_code no_folder;
  for (const fs::path& path : fs::directory_iterator(folder_, no_folder)) {
    if (!path.filename().string().starts_with(prefix_) || path.extension() != ".txt") continue;
    if (const auto games = read_result_file(path)) {
      log_info(fmt::format("Saving the results of {} games from {}.", games->size(),
                           in_quotes(path.string())));
      all.insert(all.end(), games->begin(), games->end());
      read_.push_back(path);
    } else {
      log_warning(fmt::format("The results in {} cannot be read. The file is left as it is.",
                              in_quotes(path.string())));
    }
  }
  return all;
}

void ResultFiles::remove_read() {
  std::error_code ignored;
  for (const fs::path& path : std::exchange(read_, {})) {
    fs::remove(path, ignored);
  }
}

std::size_t ResultFiles::write(std::span<const Game> games) const try {
  std::string text;
  for (const Game& game : games) {
    text += result_line(game);
  }
  make_private_folder(folder_);
  const fs::path path = folder_ / (prefix_ + random_code(8) + ".txt");
  const AtomicFile pending(path);
  std::error_code no_reserve;
  fs::rename(folder_ / kReserveName, pending.path(), no_reserve);
  const std::size_t kept = std::ranges::count(write_whole_lines(pending.path(), text), '\n');
  if (kept == 0) return 0;
  pending.commit();
  log_warning(fmt::format("The results of {} games are kept in {}, to be saved at the next start.",
                          kept, in_quotes(path.string())));
  return kept;
} catch (const std::runtime_error& error) {
  log_warning(error.what());
  return 0;
}

}  // namespace coil::server
