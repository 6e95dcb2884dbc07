#include "server/accounts/result_writer.hpp"

#include <fmt/core.h>

namespace coil::server {

ResultWriter::ResultWriter(std::unique_ptr<Sql> sql, ResultFiles files)
    : sql_(std::move(sql)), files_(std::move(files)) {
  for (const Game& game : files_.read()) {
    enqueue(game);
    in_files_.insert(key_of(game));
  }
  writer_.emplace("coil-records", std::chrono::milliseconds(250),
                  [this] { saving_.run([this] { write_waiting(); }); });
}

void ResultWriter::add(const room::Result& result) {
  // The id is that of the snake's life, so the game counts once even if two nodes have it.
  add_game({static_cast<std::int64_t>(result.life >> 2) + 1, unix_now(), result});
}

void ResultWriter::add_game(const Game& game) {
  const std::lock_guard lock(mutex_);
  if (waiting_.size() < kMaxWaiting) {
    enqueue(game);
  } else {
    overflow_.log("Too many results of games are waiting for the database. New ones are lost.");
  }
}

void ResultWriter::enqueue(const Game& game) {
  Game& queued = waiting_.emplace(key_of(game), game).first->second;
  if (!game.supersedes(queued)) return;
  queued = game;
  in_files_.erase(key_of(game));
}

void ResultWriter::forget(std::span<const Game> games) {
  const std::lock_guard lock(mutex_);
  for (const Game& game : games) {
    const auto queued = waiting_.find(key_of(game));
    if (queued == waiting_.end() || queued->second.supersedes(game)) continue;
    waiting_.erase(queued);
    in_files_.erase(key_of(game));
  }
}

std::size_t ResultWriter::waiting() {
  const std::lock_guard lock(mutex_);
  return waiting_.size();
}

std::vector<Game> ResultWriter::waiting_games(std::size_t most) {
  const std::lock_guard lock(mutex_);
  std::vector<Game> games;
  for (const auto& [key, game] : waiting_) {
    if (games.size() == most) break;
    games.push_back(game);
  }
  return games;
}

std::size_t ResultWriter::stop() {
  if (!writer_) return 0;
  writer_.reset();
  try {
    write_waiting();
  } catch (const StoreError& error) {
    log_warning(error.what());
  }
  std::vector<Game> unsaved;
  {
    const std::lock_guard lock(mutex_);
    for (const auto& [key, game] : waiting_) {
      if (!in_files_.contains(key)) unsaved.push_back(game);
    }
  }
  return unsaved.empty() ? 0 : unsaved.size() - files_.write(unsaved);
}

void ResultWriter::write_waiting() {
  // Other writers wait for a batch: all of them in SQLite, and those of its accounts in PostgreSQL.
  constexpr std::size_t kGamesAtOnce = 500;
  for (std::vector<Game> games; !(games = waiting_games(kGamesAtOnce)).empty();) {
    try {
      Transaction transaction(*sql_, WriteLock::kRows);
      record_games(*sql_, games);
      transaction.commit();
    } catch (const StoreError& error) {
      throw StoreError(error.kind, fmt::format("The results of {} games cannot be saved yet ({}).",
                                               waiting(), error.what()));
    }
    forget(games);
    // Results that arrived meanwhile go into the next write.
    if (games.size() < kGamesAtOnce) break;
  }
  std::unique_lock lock(mutex_);
  if (!in_files_.empty()) return;
  lock.unlock();
  files_.remove_read();
}

}  // namespace coil::server
