// Writes the results of games, a few times a second, so that no tick waits for the disk.
#pragma once

#include <map>
#include <mutex>
#include <optional>
#include <set>

#include "server/accounts/result_files.hpp"
#include "server/base/health_check.hpp"
#include "server/base/log.hpp"
#include "server/base/periodic.hpp"

namespace coil::server {

// While the database refuses them, as with a full disk, they wait and are tried again.
class ResultWriter {
 public:
  static constexpr std::size_t kMaxWaiting = 100'000;

  // It starts with the results in `files`.
  ResultWriter(std::unique_ptr<Sql> sql, ResultFiles files);
  ~ResultWriter() { stop(); }

  // From any thread.
  void add(const room::Result& result);
  // Takes a game that another node could not save.
  void add_game(const Game& game);
  // Drops games that are saved, or that another node has taken.
  void forget(std::span<const Game> games);
  std::size_t waiting();
  // False while writing results fails or hangs.
  bool is_saving() const { return saving_.passes(); }
  std::vector<Game> waiting_games(std::size_t most = kMaxWaiting);

  // Writes what is waiting to the database, or else to a file. Returns how many fitted in neither.
  std::size_t stop();

 private:
  // The account comes first, so that a batch from a long queue locks and updates few accounts.
  using Key = std::pair<AccountId, std::int64_t>;
  static Key key_of(const Game& game) { return {game.result.account, game.id}; }

  // The caller holds the mutex.
  void enqueue(const Game& game);
  void write_waiting();

  std::unique_ptr<Sql> sql_;
  ResultFiles files_;
  std::mutex mutex_;
  std::map<Key, Game> waiting_;
  std::set<Key> in_files_;  // those of them that files_ holds
  RareWarning overflow_;
  HealthCheck saving_;
  std::optional<Periodic> writer_;
};

}  // namespace coil::server
