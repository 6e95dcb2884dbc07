#include "server/accounts/recorder.hpp"

#include <fmt/core.h>

namespace coil::server {

Recorder::Recorder(std::unique_ptr<Sql> sql) : sql_(std::move(sql)) {
  writer_.emplace("coil-records", std::chrono::milliseconds(250), [this] { write_waiting(); });
}

Recorder::~Recorder() {
  writer_.reset();
  try {
    write_waiting();
  } catch (const StoreError& error) {
    log_warning(fmt::format(
        "{} The server is stopping, so they are lost, unless another node has taken them.",
        error.what()));
  }
}

void Recorder::add(const protocol::Result& result) {
  // By its life, so that it counts once even if two nodes have it.
  add_game({static_cast<std::int64_t>(result.life >> 2) + 1, unix_now(), result});
}

void Recorder::add_game(const Game& game) {
  const std::lock_guard lock(mutex_);
  if (waiting_.size() < kMaxWaiting) {
    waiting_.push_back(game);
  } else {
    overflow_.log("Too many results of games are waiting for the database. New ones are lost.");
  }
}

std::size_t Recorder::waiting() {
  const std::lock_guard lock(mutex_);
  return waiting_.size();
}

std::vector<Game> Recorder::waiting_games() {
  const std::lock_guard lock(mutex_);
  return waiting_;
}

void Recorder::write_waiting() {
  // Few, since every other writer waits for them.
  constexpr std::ptrdiff_t kGamesAtOnce = 50;
  std::unique_lock lock(mutex_);
  while (!waiting_.empty()) {
    const std::size_t backlog = waiting_.size();
    const std::vector<Game> games(waiting_.begin(),
                                  waiting_.begin() + std::min(kGamesAtOnce, std::ssize(waiting_)));
    lock.unlock();
    try {
      Transaction transaction(*sql_);
      for (const Game& game : games) {
        record_game(*sql_, game);
      }
      transaction.commit();
    } catch (const StoreError& error) {
      throw StoreError(error.kind, fmt::format("The results of {} games cannot be saved yet ({}).",
                                               backlog, error.what()));
    }
    lock.lock();
    waiting_.erase(waiting_.begin(), waiting_.begin() + std::ssize(games));
    // What came meanwhile can share the next turn's write.
    if (games.size() == backlog) return;
  }
}

}  // namespace coil::server
